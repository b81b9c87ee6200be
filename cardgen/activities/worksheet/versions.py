"""The versions of a sheet: under each number, twins of one card, each turned another way."""

from collections.abc import Hashable, Iterator, Sequence, Set
from functools import cached_property
from itertools import chain, islice
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from cardgen.activities.edition import Edition
from cardgen.activities.worksheet.choice import MATCHING, Task
from cardgen.activities.worksheet.exercises import Exercise, exercise_for, matching
from cardgen.cards.card import is_construction
from cardgen.cards.duplicates import gist_of
from cardgen.geometry.exact import Exact

_ORIENTATIONS = 8
# With fewer twins, one that comes back is turned again, at the price of another layout.
_ENOUGH_TWINS = 4
_SHUFFLES_TRIED, _NEIGHBOURS = 30, 3


class Version(NamedTuple):
    """`slots` says which of the first version's questions each of its own is a twin of."""

    name: str
    exercises: Sequence[Exercise]
    slots: Sequence[int]


class Twins:
    """One task on a card and on its twins. Unless they are all to be `fresh`, the first is the card itself.

    `ranks` says which of its `tasks` each version has been dealt.
    """

    def __init__(self, task: Task, slot: int, count: int, fresh: bool, edition: Edition, seed: int) -> None:
        self.task, self._slot, self._is_fresh = task, slot, fresh
        others = (task._replace(card=card) for card in edition.twins(task.card, Random(f"{seed}/{task.card.id}")))
        able = chain([] if fresh else [task], (each for each in others if each.is_possible))
        self._spare = iter(()) if task.ask == MATCHING else able
        self.tasks = [*islice(self._spare, count)] or [task]
        self._lap = len(self.tasks)
        self.ranks: list[int] = []
        self._made: dict[tuple[int, int], Exercise] = {}

    @cached_property
    def has_one_answer(self) -> bool:
        """Whether it is asked directly, and a neighbour's answer is of any use."""
        answers = {self.task.card.answers[topic].value for topic in self.task.topics}
        return (
            bool(answers)
            and not is_construction(self.task.card)
            and all({each.card.answers[topic].value for topic in each.topics} == answers for each in self.tasks)
        )

    def deal(self, asked: set[Hashable]) -> None:
        """To the next version, which has `asked` questions of these gists. Each slot starts its next lap elsewhere."""
        seat, lap = len(self.ranks), self._lap
        usual = (seat + seat // lap * (self._slot % max(1, lap - 1))) % lap
        fitting = (rank for rank in self._ranks_from(usual) if self._fits(rank, asked))
        self.ranks.append(next(fitting, usual) if seat or self._is_fresh else usual)
        asked.add(gist_of(self.tasks[self.ranks[-1]].card))

    def _ranks_from(self, first: int) -> Iterator[int]:
        yield from chain(range(first, len(self.tasks)), range(first))
        for task in self._spare:
            self.tasks.append(task)
            yield len(self.tasks) - 1

    def _fits(self, rank: int, asked: Set[Hashable]) -> bool:
        """Whether it is new to its version, and has no value of its neighbour's."""
        card, beside = self.tasks[rank].card, [self.tasks[each].card for each in self.ranks[-1:]]
        values = [each for each in card.answers.items() if isinstance(each[1].value, Exact)]
        is_copyable = any(other is card or any(each in other.answers.items() for each in values) for other in beside)
        return not is_copyable and gist_of(card) not in asked

    def exercise(self, seat: int) -> Exercise:
        rank = self.ranks[seat]
        turn = ((rank if len(self.tasks) >= _ENOUGH_TWINS else seat) + self._is_fresh) % _ORIENTATIONS
        if (rank, turn) not in self._made:
            self._made[rank, turn] = exercise_for(self.tasks[rank], turn, self.task.card, (self._slot, rank, turn))
        return self._made[rank, turn]


def versions_of(lots: Sequence[Twins], count: int, rng: Random) -> list[Version]:
    orders: list[list[int]] = []
    for _ in range(count):
        asked: set[Hashable] = set()
        for lot in lots:
            lot.deal(asked)
        orders.append(_order(lots, orders, rng))
    return [Version(_name(seat), _exercises(lots, order, seat), order) for seat, order in enumerate(orders)]


def _exercises(lots: Sequence[Twins], order: Sequence[int], seat: int) -> list[Exercise]:
    tasks = [lots[slot].tasks[lots[slot].ranks[seat]] for slot in order]
    return [
        matching(tasks[:position], seat, lots[slot].task.card) if task.ask == MATCHING else lots[slot].exercise(seat)
        for position, (slot, task) in enumerate(zip(order, tasks, strict=True))
    ]


def _order(lots: Sequence[Twins], earlier: Sequence[Sequence[int]], rng: Random) -> list[int]:
    """Twins with one answer change places among themselves, and move no further than it takes to stop copying.

    If they are too few or too alike for that, they change places with other questions too.
    """
    order = [*range(len(lots))]
    if not earlier:
        return order
    fixed = [slot for slot in order if lots[slot].has_one_answer]
    answers = {slot: [lots[slot].task.card.answers[topic] for topic in lots[slot].task.topics] for slot in fixed}

    def shared(order: Sequence[int], other: Sequence[int]) -> int:
        return sum(
            mine in answers and answers[mine] == answers.get(theirs) for mine, theirs in zip(order, other, strict=True)
        )

    def among_themselves(order: Sequence[int]) -> list[int]:
        counts = [shared(order, other) for other in earlier[: -_NEIGHBOURS - 1 : -1]]
        return [counts[0], order in earlier, sum(counts), _moved(order)]

    def with_others(order: Sequence[int]) -> list[int]:
        return [shared(order, earlier[-1]), _moved(order)]

    direct = [slot for slot in order if lots[slot].task.topics]
    for places, cost in ((fixed, among_themselves), (direct, with_others)):
        if len(places) > 1 and (places is fixed or shared(order, earlier[-1])):
            for _ in range(_SHUFFLES_TRIED * len(places)):
                one, other = rng.sample(places, 2)
                swapped = [*order]
                swapped[one], swapped[other] = order[other], order[one]
                order = min(swapped, order, key=cost)
    return order


def _moved(order: Sequence[int]) -> int:
    return sum((slot - at) ** 2 for at, slot in enumerate(order))


def _name(position: int) -> str:
    """A to Z, then AA, AB, as a spreadsheet names its columns."""
    before, last = divmod(position, len(ascii_uppercase))
    return (_name(before - 1) if before else "") + ascii_uppercase[last]
