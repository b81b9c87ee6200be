"""A marking scheme: the points of each step and each result, and the skill that earns them."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardgen.activities.questions import Answered
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.errors import UsageError
from cardgen.geometry.figure import Topic
from cardgen.words import Catalog, Message, render

T = Catalog(__file__, "marking")

_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)
# A working twice as long is worth more, but not twice as much, so that no one question decides the mark.
_EVENNESS = 0.65
# By a word of the rules' names. The latest in the syllabus names the skill.
_THEOREMS = {"thales": "thales", "midline": "midlines", "through-a-midpoint": "midlines", "pythagoras": "pythagoras"}


class Marks(NamedTuple):
    """Those of one answer. A step with none is counted with the next, and so are any before the first."""

    result: Fraction
    steps: Sequence[Fraction]
    result_skill: str
    steps_skill: str

    @property
    def points(self) -> Fraction:
        return self.result + sum(self.steps)

    def given_to(self, answer: Answered) -> Answered:
        uncounted = [Fraction()] * (len(answer.steps) - len(self.steps))
        return answer._replace(points=[self.result, *uncounted, *self.steps])


Scheme = Sequence[Marks]
"""That of one question, and of its twins."""


class Skill(NamedTuple):
    name: str
    points: Fraction
    numbers: Sequence[int]

    @property
    def label(self) -> Message:
        return T(self.name)


def schemes_for(exercises: Sequence[Exercise], total: int) -> list[Scheme]:
    """Whole points for each question if there are enough, and halves within it."""
    if total < _HALF * len(exercises):
        raise UsageError(T("too-few-points", total=total, count=len(exercises), least=math.ceil(len(exercises) / 2)))
    weights = [[_weights(exercise, answer) for answer in exercise.answers] for exercise in exercises]
    grain = Fraction(1) if total >= 2 * len(exercises) else _HALF
    shares = _shared(int(total / grain), [sum(map(sum, each)) ** _EVENNESS for each in weights])
    return [[*_scheme(*each)] for each in zip(exercises, weights, (grain * share for share in shares), strict=True)]


def points_of(scheme: Scheme) -> Fraction:
    return sum((marks.points for marks in scheme), Fraction())


def skills_of(schemes: Sequence[Scheme]) -> list[Skill]:
    """In the order in which they are first tested."""
    earned: dict[str, list[tuple[int, Fraction]]] = {}
    for number, scheme in enumerate(schemes, 1):
        for marks in scheme:
            for name, points in ((marks.result_skill, marks.result), (marks.steps_skill, sum(marks.steps, Fraction()))):
                if points:
                    earned.setdefault(name, []).append((number, points))
    return [
        Skill(name, sum((points for _, points in lot), Fraction()), [*dict.fromkeys(number for number, _ in lot)])
        for name, lot in earned.items()
    ]


def in_words(exercise: Exercise, scheme: Scheme) -> Message:
    """For the pupil: what earns what, with no hint of the answer."""
    parts = []
    for topic, marks in zip(_topics(exercise), scheme, strict=True):
        if topic in (Topic.TRUTH, Topic.NATURE):
            # A yes and a no take different numbers of steps, so any share of the points would tell.
            part = T("together", points=float(marks.points))
        elif not any(marks.steps):
            part = T("result", result=float(marks.result))
        else:
            part = T(
                "drawing" if topic is Topic.CONSTRUCTION else "steps-and-result",
                count=sum(map(bool, marks.steps)),
                steps=_summed(marks),
                result=float(marks.result),
            )
        parts.append(T(f"of-{topic}", marks=part) if len(scheme) > 1 else part)
    return T("scheme", parts=parts[0]) if len(parts) == 1 else T("two-schemes", first=parts[0], second=parts[1])


def _summed(marks: Marks) -> Message:
    first, *others = (float(each) for each in marks.steps if each)
    return (
        T("sum", first=first, others=[T("plus", points=each) for each in others]) if others else T("one", points=first)
    )


def _topics(exercise: Exercise) -> Sequence[Topic | None]:
    """One for each of its answers."""
    return exercise.task.topics or (None,)


def _weights(exercise: Exercise, answer: Answered) -> list[float]:
    """Its result's, then its steps'. One that cites a rule takes more than a sum does.

    A task that starts from an answer is marked as a whole, since a pupil's figure need not be the key's.
    """
    if exercise.specimen:
        return [1.5, *[1] * len(answer.steps)]
    if not exercise.task.topics:
        return [2, 1.5]
    if exercise.true_size:
        # The drawing shows whether what had to be proved first was understood.
        return [2, *(0.5 for step in exercise.card.steps(Topic.CONSTRUCTION) if step.rule.startswith("construct-"))]
    steps = [2 if "\n" in render(step, "en") else 1 for step in answer.steps]
    return [max(1.5, 0.45 * sum(steps)) if 2 in steps else 1, *steps]


def _scheme(exercise: Exercise, weights: Sequence[Sequence[float]], points: Fraction) -> Iterator[Marks]:
    grain = _HALF if points >= len(weights) else _QUARTER
    shares = _shared(int(points / grain), [sum(each) for each in weights])
    for topic, own, share in zip(_topics(exercise), weights, shares, strict=True):
        steps = len(own) - 1
        if share > steps:
            result, *units = _shared(share, own)
        else:
            marked = {math.ceil(steps * rank / (share - 1)) for rank in range(1, share)}
            result, units = 1, [int(step in marked) for step in range(1, steps + 1)]
        yield Marks(grain * result, [grain * each for each in units], *_skills(exercise, topic))


def _shared(total: int, weights: Sequence[float]) -> list[int]:
    """One each, and the rest in proportion (Sainte-Laguë). Among equals the last is served first."""
    shares = [1] * len(weights)
    for _ in range(total - len(weights)):
        shares[max(reversed(range(len(weights))), key=lambda at: weights[at] / (2 * shares[at] + 1))] += 1
    return shares


def _skills(exercise: Exercise, topic: Topic | None) -> tuple[str, str]:
    """That of its result, then that of its steps."""
    if exercise.true_size:
        return ("nature", "instruments") if exercise.specimen else ("construction", "construction")
    if topic is None:
        return ("mark", "justify") if Topic.NATURE in exercise.card.answers else ("compare", "compare")
    own = f"count-{topic}" if exercise.card.answers[topic].is_counted else topic.value
    rules = [step.rule for step in exercise.card.steps(topic)]
    theorem = next((skill for word, skill in _THEOREMS.items() if any(word in rule for rule in rules)), None)
    return own, theorem or (own if topic in (Topic.AREA, Topic.PERIMETER) or "calculation" in rules[-1:] else "justify")
