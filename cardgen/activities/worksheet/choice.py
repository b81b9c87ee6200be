"""Which cards a sheet asks about, in which order, and what it asks of each."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from cardgen.activities.dealing import askable, hardness, varied, without
from cardgen.activities.questions import NOTHING_TO_ASK, own_prompt
from cardgen.activities.worksheet.asks import ASKS, INSTRUMENTS, MOST_QUESTIONS, REVERSALS
from cardgen.cards.card import Card, Reversal, level_of
from cardgen.cards.citing import by_label
from cardgen.cards.reversals import reversal, specimen
from cardgen.errors import CardgenError, UsageError
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.words import Catalog, excerpt, fold

T = Catalog(__file__)

MATCHING = "matching-area"
# A sheet of fewer questions has none to spare.
_FEWEST_FOR_REVERSALS, _FEWEST_FOR_MATCHING = (3, 6), 5
_FEW = 12
_ASKS = {fold(name): name for name in ASKS} | {"construct": "construction", "aire": "area", "perimetre": "perimeter"}


class Task(NamedTuple):
    """With no `ask`, the card is asked all that it settles."""

    card: Card
    ask: str = ""

    @property
    def topics(self) -> list[Topic]:
        """Those that it asks directly."""
        return [topic for topic in self.card.answers if self.ask in ("", topic)]

    @property
    def reversal(self) -> Reversal | None:
        found = reversal(self.card, REVERSALS[self.ask]) if self.ask in REVERSALS else None
        return found if found and found.ask == self.ask else None

    @property
    def is_possible(self) -> bool:
        return bool(self.topics or self.reversal or (self.ask == INSTRUMENTS and specimen(self.card)))

    @property
    def can_be_matched(self) -> bool:
        """Whether it asks an area, and another figure can be drawn that has it."""
        return Topic.AREA in self.topics and not own_prompt(self.card) and Task(self.card, "same-area").is_possible


def listed(cards: Sequence[Card], text: str, ask: str) -> list[Task]:
    """Those of a teacher's list, such as `4, 1-3, 7:area`."""
    tasks = [task for item in _items(text, cards) for task in _named(cards, item, ask)]
    if not tasks or len(tasks) > MOST_QUESTIONS:
        raise UsageError(T("too-many-cards", most=MOST_QUESTIONS))
    for position, task in enumerate(tasks):
        id = excerpt(task.card.id)
        if any((task.card.index, task.ask) == (other.card.index, other.ask) for other in tasks[:position]):
            raise UsageError(T("card-twice", id=id))
        if not task.is_possible:
            able = [name for name in ASKS if Task(task.card, name).is_possible]
            raise UsageError(T("cannot-ask", id=id, ask=task.ask, able=able) if able else T("no-answer", id=id))
    return tasks


def _items(text: str, cards: Sequence[Card]) -> Iterator[str]:
    """Commas, semicolons or spaces part them, except within a card's own label."""
    ids = {card.id.casefold() for card in cards}
    whole = sorted((rf"{re.escape(id)}(?::[^,;]*)?(?=[,;]|$)" for id in ids if {*id} & {*",;"}), key=len, reverse=True)
    for item in map(str.strip, re.findall("|".join([*whole, r"[^,;\s][^,;]*"]), text, re.IGNORECASE)):
        is_label = item.casefold() in ids or item.rpartition(":")[0].strip().casefold() in ids
        yield from [item] if is_label else re.sub(r"\s*([-–:])\s*", r"\1", item).split()


def _named(cards: Sequence[Card], item: str, ask: str) -> list[Task]:
    def position(label: str) -> int | None:
        exact = (at for at, card in enumerate(cards) if card.id == label)
        return next(exact, next((at for at, card in enumerate(cards) if card.id.casefold() == label.casefold()), None))

    label, _, own = map(str.strip, item.rpartition(":"))
    if position(item) is None and fold(own) in _ASKS and label:
        item, ask = label, _ASKS[fold(own)]
    if (at := position(item)) is not None:
        return [Task(cards[at], ask)]
    ends = [position(end) for end in re.split("[-–]", item)]
    if len(ends) != 2 or ends[0] is None or ends[1] is None:
        labels = [excerpt(card.id, 16) for card in by_label(cards)]
        raise UsageError(T("no-such-card", text=excerpt(item), labels=labels[:12] + ["…"] * (len(labels) > 12)))
    step = 1 if ends[0] <= ends[1] else -1
    return [Task(cards[at], ask) for at in range(ends[0], ends[1] + step, step)]


def chosen(cards: Sequence[Card], count: int, ask: str, rng: Random) -> list[Task]:
    """From easy to hard, then tasks that start from an answer. A deck with no card to spare is asked as it stands."""
    pool = askable(cards, count, rng)
    if not pool:
        raise CardgenError(NOTHING_TO_ASK)
    if not (pool := [card for card in pool if Task(card, ask).is_possible]):
        raise UsageError(T("none-to-ask", ask=ask))
    if len(pool) <= count:
        return [Task(card, ask) for card in sorted(pool, key=lambda card: card.index)]
    last = [] if ask else _reversals(pool, sum(count >= fewest for fewest in _FEWEST_FOR_REVERSALS))
    last = _with_instruments(last, pool)
    held = [task.card for task in last]
    direct = [Task(card, ask) for card in varied(without(pool, held), count - len(last), rng, held)]
    if not ask and count >= _FEWEST_FOR_MATCHING and sum(task.can_be_matched for task in direct[:-1]) > 1:
        direct[-1] = direct[-1]._replace(ask=MATCHING)
    return direct + last


def _reversals(cards: Sequence[Card], count: int) -> list[Task]:
    """The harder has fewer cards to choose from, and gives way to a second easy one."""
    # Such a task asks a figure's values and those of another, so it takes the simplest of a few.
    simple, tasks = [*sorted(cards[:_FEW], key=hardness), *cards[_FEW:]], list[Task]()
    for harder in (True, False, False)[count < 2 :]:
        taken = [task.card.answers for task in tasks]
        found = ((card, reversal(card, harder)) for card in simple if len(tasks) < count and card.answers not in taken)
        tasks[:0] = next(([Task(card, task.ask)] for card, task in found if task), [])
    return tasks


def _with_instruments(tasks: list[Task], cards: Sequence[Card]) -> list[Task]:
    """Before 6e, the first of them gives way to a figure to test with a ruler and a set square."""
    if not tasks or not all(
        Topic.NATURE in card.answers and level_of(card) in (Level.CM1, Level.CM2) for card in cards
    ):
        return tasks
    free = (Task(card, INSTRUMENTS) for card in (tasks[0].card, *without(cards, [task.card for task in tasks])))
    return [next((task for task in free if task.is_possible), tasks[0]), *tasks[1:]]
