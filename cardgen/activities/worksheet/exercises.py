"""The numbered questions of one version: what each shows, asks and expects."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardgen.activities.questions import Answered, answered, answered_view, heading, own_prompt, question_json
from cardgen.activities.worksheet.versions import Selection, same_area
from cardgen.cards.card import Card, Reversal, View, working_of
from cardgen.cards.rechecking import recheck
from cardgen.cards.reversals import reversal
from cardgen.geometry.figure import Topic
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__)

# Each drawing is laid out once, then stamped. A small deck needs more orientations to give this many.
_ENOUGH_DRAWINGS, _FEWEST_ORIENTATIONS, _MOST_ORIENTATIONS = 48, 2, 8


class Blank(NamedTuple):
    """Ruled lines under a label, for a working of so many `steps`. One that `grows` takes any spare lines."""

    label: Message
    steps: int = 0
    lines: int = 2
    grows: bool = True


@dataclass(frozen=True)
class Exercise:
    """`draw`, `to_json` and `answers` are of the figure as printed; `draw` is told whether it is for the key.

    Exercises with the same `task` differ only in their figure's orientation, and those with the same `art` not at all.
    """

    card: Card
    task: Hashable
    art: Hashable
    prompt: Message | None
    blanks: Sequence[Blank]
    answers: Sequence[Answered]
    least_size: Callable[[Look, Fonts], Size]
    draw: Callable[[Pen, Box, Look, bool], None]
    to_json: Callable[[str], Mapping[str, object]]


def exercises(hand: Selection, uses: Mapping[int, int], deck_size: int) -> list[Exercise]:
    """`uses` says how often each card was printed in earlier versions."""
    orientations = max(_FEWEST_ORIENTATIONS, min(_ENOUGH_DRAWINGS // deck_size, _MOST_ORIENTATIONS))
    turn = {index: count % orientations for index, count in uses.items()}
    return [
        *(_direct(card, turn[card.index]) for card in hand.direct),
        *(_matching(card, turn[card.index], hand.direct) for card in hand.matching),
        *(_reversed(card, turn[card.index], harder) for card, harder in hand.reversed),
    ]


def _direct(card: Card, turn: int) -> Exercise:
    questions, shown = [*card.answers], card.turned(turn)
    blanks = [blank for each in working_of(card, questions).items() for blank in _blanks(*each)]
    return Exercise(
        card,
        card.index,
        (card.index, turn),
        own_prompt(card),
        blanks,
        answered(shown, questions),
        partial(_least_size, card),
        partial(_draw, shown, answered_view(questions)),
        partial(question_json, shown, questions),
    )


def _blanks(question: Topic, steps: Sequence[Message]) -> list[Blank]:
    if question not in (Topic.AREA, Topic.PERIMETER):
        lines = 1 if question is not Topic.NATURE else 2
        return [Blank(heading(question), lines=lines, grows=False), Blank(T("because"), len(steps), lines=4)]
    return [Blank(heading(question), len(steps))]


def _matching(card: Card, turn: int, others: Sequence[Card]) -> Exercise:
    """Only among the figures whose area is known: of any other, nobody could say."""
    among = [number for number, other in enumerate(others, 1) if Topic.AREA in other.answers]
    numbers = [number for number in among if same_area(card, others[number - 1])]
    is_run = len(among) > 2 and among[-1] - among[0] == len(among) - 1
    prompt = T("match", among=T("run", first=among[0], last=among[-1]) if is_run else T("listed", numbers=among))
    answer, shown = T("listed", numbers=numbers), card.turned(turn)
    area, twins = card.answers[Topic.AREA], (others[number - 1].answers[Topic.AREA] for number in numbers)
    elsewise = {twin.unit_rank: twin.text for twin in twins if twin.unit_rank != area.unit_rank}
    conversions = [T("converted", area=area.text, other=text) for text in elsewise.values()]
    why = [*shown.solution(Topic.AREA), *conversions, T("matched", count=len(numbers), numbers=numbers)]

    def to_json(lang: str) -> dict[str, object]:
        return {
            **_task_json("matching-area", prompt, answer, why, shown, lang),
            "answer": ", ".join(map(str, numbers)),
            "numbers": numbers,
        }

    return Exercise(
        card,
        (card.index, "matching", *among, None, *numbers),
        (card.index, turn),
        prompt,
        [Blank(T("figures"), lines=1, grows=False), Blank(T("because"), len(why) - 1)],
        [Answered(T("matches", count=len(numbers), numbers=numbers), why)],
        partial(_least_size, card),
        partial(_draw, shown, answered_view([Topic.AREA])),
        to_json,
    )


def _reversed(card: Card, turn: int, harder: bool) -> Exercise:
    task = reversal(card.turned(turn), harder) or reversal(card, harder)
    assert task, "only cards with a reversed task are dealt for one"
    recheck([task.found], "fr")
    return Exercise(
        card,
        (card.index, task.ask, turn),
        (card.index, task.ask, turn),
        task.prompt,
        [Blank(T("because"), lines=1)],
        [Answered(task.answer, [*task.working, task.reason])],
        task.least_size,
        task.draw,
        partial(_reversal_json, task),
    )


def _reversal_json(task: Reversal, lang: str) -> dict[str, object]:
    asked = _task_json(task.ask, task.prompt, task.answer, [*task.working, task.reason], task.given, lang)
    return {**asked, "found": task.found.to_json(lang)}


def _task_json(
    ask: str, prompt: Message, answer: Text, why: Sequence[Text], figure: Card, lang: str
) -> dict[str, object]:
    return {
        "ask": ask,
        "prompt": prompt.render(lang),
        "answer": render(answer, lang),
        "text": render(answer, lang),
        "reasons": [render(reason, lang) for reason in why],
        "also": [],
        "figure": figure.to_json(lang),
    }


def _least_size(card: Card, look: Look, fonts: Fonts) -> Size:
    return card.least_size(View.QUESTION, look, fonts)


def _draw(card: Card, answered: View, pen: Pen, box: Box, look: Look, is_key: bool) -> None:
    card.draw(pen, box, look, answered if is_key else View.QUESTION)
