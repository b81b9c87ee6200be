"""Pik-poly players who name every figure rightly, and remember the answer cards more or less well."""

from random import Random

from cardgen.games.pikpoly.state import Race
from cardgen.geometry.natures import Nature


class Players:
    """Everyone sees each card that is turned over. At each try, each card seen comes to mind with chance `recall`."""

    def __init__(self, race: Race, recall: float, rng: Random) -> None:
        self.race = race
        self.recall = recall
        self.random = rng.random
        self.seen: dict[Nature, int] = {}

    def choose(self) -> int:
        """The right card if it comes to mind; otherwise any card that is not remembered to be wrong."""
        race, random, recall = self.race, self.random, self.recall
        right = self.seen.get(race.wanted)
        if right is not None and random() < recall:
            return right
        wrong = {place for place in self.seen.values() if place != right and random() < recall}
        places = [place for place in race.legal_actions() if place not in wrong]
        place = places[int(random() * len(places))]
        self.seen[race.answers[place]] = place
        return place
