"""The numbered questions of one version: what each shows, asks and expects."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from cardgen.activities.questions import Answered, answered, answered_view, headed, heading, own_prompt, question_json
from cardgen.activities.worksheet.asks import INSTRUMENTS
from cardgen.activities.worksheet.choice import MATCHING, Task
from cardgen.cards.card import Answer, Card, Reversal, TrueSize, View
from cardgen.cards.duplicates import likeness_of
from cardgen.cards.rechecking import recheck, recheck_specimen
from cardgen.cards.reversals import specimen
from cardgen.geometry.figure import Topic
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size
from cardgen.words import Catalog, Message, Text, render

T = Catalog(__file__)

_SMALL_COPY = 0.4


class Blank(NamedTuple):
    """Ruled lines under a label, for the `steps` of a model answer. One that `grows` takes any spare lines."""

    label: Message
    steps: Sequence[Text] = ()
    grows: bool = True


@dataclass(frozen=True, eq=False)
class Exercise:
    """`task`, `draw`, `to_json` and `answers` are of the figure as printed; `draw` is told whether it is for the key.

    Exercises with the same `art` have the same drawing.
    """

    task: Task
    art: Hashable
    prompt: Message | None
    blanks: Sequence[Blank]
    answers: Sequence[Answered]
    least_size: Callable[[Look, Fonts], Size]
    draw: Callable[[Pen, Box, Look, bool], None]
    to_json: Callable[[str], Mapping[str, object]]
    choices: Sequence[Text] = ()
    """What an adapted sheet offers to tick, if its answer is among the other questions or a specimen's name."""
    true_size: TrueSize | None = None
    """The key's figure, if it is to be measured."""
    specimen: TrueSize | None = None
    """The pupil's, if it is too."""

    @property
    def card(self) -> Card:
        return self.task.card


def exercise_for(task: Task, turn: int, model: Card, art: Hashable) -> Exercise:
    """A twin's figure gets the room of its `model`."""
    if task.ask == INSTRUMENTS:
        return _to_test(task, turn, art)
    shown = task._replace(card=task.card.turned(turn))
    if not (topics := task.topics):
        return _reversed(shown if shown.is_possible else task, art)
    answers = answered(shown.card, topics)
    return Exercise(
        shown,
        art,
        own_prompt(shown.card),
        [
            blank
            for topic, each in zip(topics, answers, strict=True)
            for blank in _blanks(shown.card.answers[topic], each.steps)
        ],
        answers,
        partial(_least_size, model),
        partial(_draw, shown.card, answered_view(topics)),
        partial(question_json, shown.card, topics),
        true_size=shown.card.answers[topics[0]].true_size,
    )


def _to_test(task: Task, turn: int, art: Hashable) -> Exercise:
    found = specimen(task.card, turn)
    assert found, "only a task that is possible is dealt"
    recheck_specimen(task.card, found)
    size = Size(*(side * _SMALL_COPY for side in found.bare.size))

    def draw(pen: Pen, box: Box, look: Look, is_key: bool) -> None:
        with pen.placed(*box.centre, scale=min(box.width / size.width, box.height / size.height) * _SMALL_COPY):
            found.bare.draw(pen, Box(0, 0, 0, 0), look)

    def to_json(lang: str) -> dict[str, object]:
        asked = _task_json(INSTRUMENTS, found.prompt, found.name, found.steps, task.card, lang)
        points = {name: [round(at.real, 9), round(at.imag, 9)] for name, at in found.places.items()}
        figure = {"id": task.card.id, "nature": found.nature.value, "unit": "cm", "points": points}
        return {**asked, "answer": found.nature.value, "figure": figure}

    return Exercise(
        task,
        art,
        found.prompt,
        [Blank(heading(Topic.NATURE), grows=False), Blank(T("because"), found.steps[-1:])],
        [Answered(headed(Topic.NATURE, found.name), found.steps)],
        lambda look, fonts: size,
        draw,
        to_json,
        found.family,
        found.marked,
        found.bare,
    )


def _blanks(answer: Answer, steps: Sequence[Text]) -> list[Blank]:
    topic = answer.question.topic
    if topic in (Topic.AREA, Topic.PERIMETER):
        return [Blank(heading(topic), steps[-1:] if answer.is_counted else steps)]
    return [Blank(heading(topic, answer.name), grows=False), Blank(T("because"), steps)]


def matching(above: Sequence[Task], seat: int, model: Card) -> Exercise:
    """A new figure with the area of one of those `above`, and of another at each seat."""
    among = {number: task.card for number, task in enumerate(above, 1) if Topic.AREA in task.topics}
    found = [each.found for task in above if task.can_be_matched and (each := Task(task.card, "same-area").reversal)]
    shown = {*map(likeness_of, among.values())}
    cards = [each for each in found if likeness_of(each) not in shown] or found or [*among.values()]
    card = cards[(seat + model.index) % len(cards)].turned(seat + (not found))
    recheck([card], "fr")
    area = card.answers[Topic.AREA]
    numbers = [number for number, each in among.items() if each.answers[Topic.AREA] == area]
    is_run = len(among) > 2 and max(among) - min(among) == len(among) - 1
    prompt = T("match", among=T("run", first=min(among), last=max(among)) if is_run else T("listed", numbers=[*among]))
    equals = (among[number].answers[Topic.AREA] for number in numbers)
    elsewise = {each.unit_rank: each.text for each in equals if each.unit_rank != area.unit_rank}
    conversions = [T("converted", area=area.text, other=text) for text in elsewise.values()]
    why = [*card.solution(Topic.AREA), *conversions, T("matched", count=len(numbers), numbers=numbers)]

    def to_json(lang: str) -> dict[str, object]:
        asked = _task_json(MATCHING, prompt, T("listed", numbers=numbers), why, card, lang)
        figure = {**card.to_json(lang), "id": "+1"}
        return {**asked, "answer": ", ".join(map(str, numbers)), "numbers": numbers, "figure": figure}

    return Exercise(
        Task(card, MATCHING),
        (MATCHING, seat),
        prompt,
        [Blank(T("answer"), grows=False), Blank(T("because"), why[-2:-1] if area.is_counted else why[:-1])],
        [Answered(T("matches", count=len(numbers), numbers=numbers), why)],
        partial(_least_size, card),
        partial(_draw, card, View.SOLUTION),
        to_json,
        [T("matches", count=1, numbers=[number]) for number in among],
    )


def _reversed(task: Task, art: Hashable) -> Exercise:
    found = task.reversal
    assert found, "only a task that is possible is dealt"
    recheck([found.found], "fr")
    return Exercise(
        task,
        art,
        found.prompt,
        [Blank(T("because"), [*filter(_is_calculated, found.working), found.reason])],
        [Answered(found.answer, [*found.working, found.reason])],
        found.least_size,
        found.draw,
        partial(_reversal_json, found),
    )


def _is_calculated(step: Message) -> bool:
    return "=" in step.render("en")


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
    """A cut would only mislead a pupil who is not asked the area."""
    look = replace(look, cuts=False) if look.cuts and answered is not View.SOLUTION else look
    card.draw(pen, box, look, answered if is_key else View.QUESTION)
