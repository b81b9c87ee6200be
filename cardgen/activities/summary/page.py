"""A deck's summary, set as large as one page allows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import NamedTuple

from cardgen.activities.activity import Made
from cardgen.activities.edition import Edition, Part
from cardgen.activities.questions import NOTHING_TO_ASK, answered, answered_view, question_json, set_out, wording
from cardgen.activities.summary.figures import draw_specimen
from cardgen.activities.summary.lessons import SECTIONS, Lesson, lessons, lessons_of
from cardgen.activities.summary.tree import Tree
from cardgen.cards.card import Card, whole_solution
from cardgen.errors import CardgenError
from cardgen.geometry.figure import Topic
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.paper.blocks import Heading, Paragraph, Title
from cardgen.paper.flow import Block, Frame, Scaled, Strip, paginate
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Size
from cardgen.paper.pictures import Picture
from cardgen.paper.reasoning import Reasoning
from cardgen.paper.tables import Columns
from cardgen.paper.text import Type
from cardgen.words import Catalog, Text

T = Catalog(__file__)

_TEXT, _BOLD = Type(10), Type(10, bold=True)
# A lesson's figure takes what its words leave, within bounds.
_WORDS, _NARROWEST_FIGURE, _WIDEST_FIGURE = 50, 23, 36
# A scale and a number of columns, from a page for young readers down to type of 8 points.
_LAYOUTS = ((1.4, 1), (1.25, 1), (1.12, 1), (1.1, 2), (1, 2), (0.93, 2), (0.86, 2), (0.84, 3), (0.8, 3))
_LONGEST_EXAMPLE = 420
"""In characters: more would crowd out the lessons."""


def make(edition: Edition) -> Made:
    used = [(card, lessons_of(card)) for card in edition.cards if card.answers]
    if not used:
        raise CardgenError(NOTHING_TO_ASK)
    taught = [each for each in lessons().values() if any(each in own for _, own in used)]
    family, example = _family(edition.cards, taught), _example(used)
    look = replace(edition.look, hints=False, asks=False, lettered=True, full_size=False)
    tree: list[Block] = [Heading(T("tree"), gap=3), Tree(family)] if family else []
    # The tree leads only where naming figures is what the deck is about.
    leads = 2 * sum(Topic.NATURE in card.answers for card, _ in used) > len(used)
    title, worked = Title(edition.chapter or look.title, T("title")), _worked(example, look, edition.fonts)

    def pages_at(scale: float, columns: int) -> list[Page]:
        sections = [*_sections([each for each in taught if each.nature not in family], columns)]
        blocks = [title, *(tree + sections if leads else sections + tree), *worked]
        return paginate([Scaled(blocks, scale)], edition.paper, look, edition.fonts, look.say(T("title")))

    fewest = len(pages_at(*_LAYOUTS[-1]))
    pages = next(each for each in starmap(pages_at, _LAYOUTS) if len(each) <= fewest)
    notes = [T("several-pages", count=len(pages))] * (len(pages) > 1)
    return Made({"summary": [Part(T("title"), lambda: pages)]}, notes, partial(_to_json, taught, family, example))


def _family(cards: Sequence[Card], taught: Sequence[Lesson]) -> dict[Nature, Text]:
    """The natures that are asked or defined, by the deck's own names. There is no tree unless two are related."""
    asked = {
        each.value: each.text for card in cards for each in card.answers.values() if isinstance(each.value, Nature)
    }
    names: dict[Nature, Text] = {each.nature: each.nature.label for each in taught if each.nature} | asked
    if sum(nature.sides == 3 for nature in names) > 1:
        names[Nature.SCALENE_TRIANGLE] = ""
    # At the root stands any triangle, whatever the deck calls one that has nothing special.
    names |= {nature: T(f"plain-{nature.sides}") for nature in PLAIN_NATURES & names.keys()}
    return names if asked and any(one.implies(other) for one in names for other in names.keys() - {one}) else {}


def _example(used: Sequence[tuple[Card, Sequence[Lesson]]]) -> Card:
    """A short one that uses what the deck uses most, and then as much else as it can."""

    def merit(candidate: tuple[Card, Sequence[Lesson]]) -> tuple[int, ...]:
        card, own = candidate
        length = sum(len(step.render("fr")) for step in whole_solution(card))
        uses = [sum(each in others for _, others in used) for each in own if not each.nature]
        return (
            -max(length, _LONGEST_EXAMPLE),
            sum(sorted(uses)[-3:]),
            sum(each.section != "definitions" for each in own),
            -card.effort,
        )

    return max(used, key=merit)[0]


def _sections(taught: Sequence[Lesson], columns: int) -> Iterator[Block]:
    for sections in (SECTIONS[:2], SECTIONS[2:]):
        if own := [each for each in taught if each.section in sections]:
            name = "-and-".join(each for each in sections if any(lesson.section == each for lesson in own))
            yield Heading(T("methods" if all(each.specimen.grid for each in own) else name), gap=3)
            for at in range(0, len(own), columns):
                yield Columns([[_Entry(each)] for each in own[at : at + columns]], [1] * columns, 5)


def _worked(example: Card, look: Look, fonts: Fonts) -> list[Block]:
    topics = [*example.answers]
    size = example.least_size(view := answered_view(topics), look, fonts)
    size = Size(max(size.width, 44), max(size.height, 34))
    figure = Picture(size, lambda pen: example.draw(pen, Box(0, 0, *size), look, view), max_height=52)
    words: list[Block] = []
    for topic, (heading, steps, _) in zip(topics, answered(example, topics), strict=True):
        words += [Paragraph(wording(example, topic), _BOLD), *set_out(steps, look, _TEXT, 0.5)]
        words.append(Paragraph(heading, _BOLD._replace(colour=look.accent), gap=0.6))
    return [Heading(T("example"), gap=3), Columns([[figure], words], (1, 2.6), 5, centred=True)]


class _Entry(NamedTuple):
    lesson: Lesson

    def strips(self, frame: Frame) -> Iterator[Strip]:
        look, specimen = frame.look, self.lesson.specimen
        title, *lines = [*look.say(self.lesson.text).split("\n"), *[f" {specimen.sum}"] * bool(specimen.sum)]
        words: list[Block] = [Paragraph(title, _BOLD._replace(colour=look.accent), 0)] if title else []
        words += [Paragraph(each, _BOLD, 0.5) if each[0] == " " else Reasoning(each, _TEXT, gap=0.3) for each in lines]
        width = max(_NARROWEST_FIGURE, min(_WIDEST_FIGURE, frame.width - _WORDS))
        box = Box(0, 0, width, 0.68 * width)
        figure = Picture(Size(box.width, box.height), lambda pen: draw_specimen(pen, specimen, box, look))
        return Columns([[figure], words], (width + 3, frame.width - width), 3, centred=True).strips(frame)


def _to_json(taught: Sequence[Lesson], family: Mapping[Nature, Text], example: Card, lang: str) -> dict[str, object]:
    return {
        "lessons": [
            {"name": each.name, "section": each.section, "text": each.text.render(lang).strip()} for each in taught
        ],
        "tree": [nature.value for nature in Nature if nature in family],
        "example": question_json(example, [*example.answers], lang),
    }
