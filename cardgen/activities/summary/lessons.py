"""What there is to learn, and which of it a card's solution uses."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardgen.activities.summary.figures import DRAWINGS, Specimen, drawn, of_rule
from cardgen.cards.card import Card
from cardgen.geometry.natures import Nature
from cardgen.proofs.rules import Rule, rules
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__)
LESSONS = Catalog(__file__, "lessons")

SECTIONS = ("definitions", "properties", "formulas")
# The books of rules that a class learns, in the order of a page. The others hold lemmas and contradictions.
_BOOKS = ("words", "lines", "ratios", "triangles", "quadrilaterals", "summaries", "denials")


class Lesson(NamedTuple):
    """A step calls for it by one of its `cues`. lessons.toml says what they are, and how its `text` is set."""

    name: str
    section: str
    text: Message
    cues: tuple[str, ...]

    @property
    def nature(self) -> Nature | None:
        """The one that it defines."""
        return Nature(self.name) if self.name in {*Nature} else None

    @property
    def specimen(self) -> Specimen:
        if self.name in DRAWINGS.entries:
            return drawn(self.name)
        rule = rules()[self.cues[0]]
        # "If a rhombus has a right angle" shows the rhombus's marks too.
        defining = {each.nature: each.cues[0] for each in lessons().values() if each.nature and each.cues}
        return of_rule(rule, {nature: rules()[name] for nature, name in defining.items()})


@cache
def lessons() -> Mapping[str, Lesson]:
    """A rule that lessons.toml does not name is a property, in the words of the solutions."""
    found: dict[str, Lesson] = {}
    entries: Mapping[str, Any] = LESSONS.entries
    for name, entry in entries.items():
        text = LESSONS(name)
        if name in {*Nature}:
            text = T(f"definition-{Nature(name).sides}", nature=Nature(name).label, has=text)
        found[name] = Lesson(name, entry.get("section", "definitions"), text, tuple(entry["cues"]))
    named = {cue for each in found.values() for cue in each.cues} | {*no_lesson()}
    alike: dict[str, list[Rule]] = {}
    for rule in rules().values():
        if rule.name not in named:
            alike.setdefault(rule.book.template(rule.name, "en"), []).append(rule)
    for first, *others in alike.values():
        text, cues = T("property", rule=first.book(first.name)), (first.name, *(each.name for each in others))
        found[first.name] = Lesson(first.name, "properties", text, cues)
    return dict(sorted(found.items(), key=lambda item: _place(item[1])))


def no_lesson() -> list[str]:
    """The cues of plain arithmetic and logic, and of results that no school book states."""
    listed: Any = DRAWINGS.entries["no-lesson"]
    return [*listed, *(name for name, rule in rules().items() if rule.book.path.stem not in _BOOKS)]


def _place(lesson: Lesson) -> tuple[int, ...]:
    """What was learnt last comes first, since that is what the chapter is about. Formulas keep their own order."""
    rule = rules().get(lesson.cues[0].removesuffix("-contrapositive")) if lesson.cues else None
    if rule is None or lesson.section == "formulas":
        return lesson.section == "formulas", 0
    book = rule.book.path.stem
    return 0, -rule.level, SECTIONS.index(lesson.section), _BOOKS.index(book) if book in _BOOKS else 0


def lessons_of(card: Card) -> list[Lesson]:
    cues = {cue for topic in card.answers for step in card.steps(topic) for cue in cues_of(step)}
    return [lesson for lesson in lessons().values() if not cues.isdisjoint(lesson.cues)]


def cues_of(step: Step) -> Iterator[str]:
    """Its rule, any other that it quotes, and its sentences and formulas."""
    yield step.rule
    for message in _messages([*step.leads, *(each.formula for each in step.calculations), *step.closing]):
        folder = message.catalog.path.parent.name
        yield message.key.partition("/")[0] if folder == "rules" else f"{folder}/{message.key}"


def _messages(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
        yield from _messages([*value.values.values()])
    elif type(value) in (list, tuple) and isinstance(value, list | tuple):
        for each in value:
            yield from _messages(each)
