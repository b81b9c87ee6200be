"""The key: each version's questions in order, with the answers, their whole working and any points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardgen.activities.edition import Edition
from cardgen.activities.entries import Entries, Entry
from cardgen.activities.worksheet.choice import MATCHING
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.activities.worksheet.marking import Scheme, points_of, skills_of
from cardgen.activities.worksheet.true_size import InKey
from cardgen.activities.worksheet.versions import Version
from cardgen.paper.blocks import SMALL, Heading, Paragraph
from cardgen.paper.flow import Block, paginate
from cardgen.paper.fonts import Fonts
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Page, Pen
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)


def key_pages(versions: Sequence[Version], schemes: Sequence[Scheme], edition: Edition, figures: Look) -> list[Page]:
    """`figures` is their look on the pupil's page. Each version starts a page."""
    look, pages = edition.look, []
    figures = replace(figures, full_size=False, large_print=False, cuts=False)
    for version in versions:
        name = look.say(T("version", name=version.name)) if len(versions) > 1 else ""
        title = "  ·  ".join(filter(None, (look.say(T("key-heading", title=look.title)), name)))
        own = [schemes[slot] for slot in version.slots]
        blocks = [Heading(title, 14), *_marking(own), *_answers(version, own, figures, edition)]
        pages += paginate(blocks, edition.paper, look, edition.fonts, name or look.say(T("key-title")))
    return pages


def _answers(version: Version, schemes: Sequence[Scheme], look: Look, edition: Edition) -> Iterator[Block]:
    """A figure that is to be measured follows its entry."""
    entries = []
    for number, (exercise, scheme) in enumerate(zip(version.exercises, schemes, strict=True), 1):
        entries.append(_entry(exercise, number, scheme, look, edition.fonts))
        if exercise.true_size:
            yield from (Entries(entries), InKey(exercise, number, edition.paper, look))
            entries = []
    yield from [Entries(entries)] if entries else []


def _marking(schemes: Sequence[Scheme]) -> Iterator[Block]:
    """How to read the points, and which questions count for each skill."""
    if skills := skills_of(schemes):
        yield Paragraph(T("how-to-mark", total=float(sum(map(points_of, schemes)))), SMALL)
    for skill in skills:
        told = T(
            "skill", skill=skill.label, points=float(skill.points), count=len(skill.numbers), numbers=skill.numbers
        )
        yield Paragraph(told, SMALL._replace(bold=True), gap=0.5)


def _entry(exercise: Exercise, number: int, scheme: Scheme, look: Look, fonts: Fonts) -> Entry:
    def draw(pen: Pen, box: Box) -> None:
        pen.stamp(("answered", exercise.art, box), partial(_draw_answered, exercise, box, look))

    answers = [marks.given_to(each) for marks, each in zip(scheme, exercise.answers, strict=False)]
    return Entry(
        T("marked-question", number=number, points=float(points_of(scheme)))
        if scheme
        else T("question", number=number),
        "" if exercise.task.ask == MATCHING else T("source", id=excerpt(exercise.card.id, 16)),
        exercise.least_size(look, fonts),
        draw,
        answers or exercise.answers,
        exercise.prompt or "",
    )


def _draw_answered(exercise: Exercise, box: Box, look: Look, pen: Pen) -> None:
    exercise.draw(pen, box, look, not exercise.true_size)
