"""Pik-poly players who answer every card rightly, and remember the answer cards more or less well."""

from functools import cache
from random import Random

from cardgen.activities.pikpoly.state import Race


class Players:
    """Everyone sees each card that is turned over. At each try, each card seen comes to mind with chance `recall`."""

    def __init__(self, race: Race, recall: float, rng: Random) -> None:
        self.race = race
        self.recall = recall
        self.random = rng.random
        self._seen: dict[str, int] = {}
        self._bits: list[int] = []  # a bit for each place seen, in the order in which they were
        self._bits_of_others: dict[str, list[int]] = {}

    def see(self, place: int) -> None:
        answer = self.race.answers[place]
        for bits in self._bits_of_others.values():
            bits.append(1 << place)
        self._seen[answer], self._bits_of_others[answer] = place, [*self._bits]
        self._bits.append(1 << place)

    def choose(self) -> int:
        """The right card if it comes to mind; otherwise any card that is not remembered to be wrong."""
        race, random, recall = self.race, self.random, self.recall
        right = self._seen.get(race.wanted)
        if right is not None and random() < recall:
            return right
        wrong = 0
        for bit in self._bits_of_others.get(race.wanted, self._bits):
            if random() < recall:
                wrong += bit
        places = _places_but(wrong, len(race.answers))
        place = places[int(random() * len(places))]
        if race.answers[place] not in self._seen:
            self.see(place)
        return place


@cache  # There are few answer cards, hence few sets of places, and a simulation asks millions of times.
def _places_but(excluded: int, count: int) -> tuple[int, ...]:
    if not count:
        return ()
    last = count - 1
    return _places_but(excluded & ~(1 << last), last) + (last,) * (not excluded >> last & 1)
