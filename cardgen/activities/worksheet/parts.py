"""From a deck's cards to the two files, and to what the teacher should know of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from random import Random

from cardgen.activities.activity import Made
from cardgen.activities.edition import Edition, Part
from cardgen.activities.worksheet.choice import chosen, listed
from cardgen.activities.worksheet.exercises import Exercise
from cardgen.activities.worksheet.heading import heading_for
from cardgen.activities.worksheet.key import key_pages
from cardgen.activities.worksheet.large_print import ENLARGEMENT, MOST_ROWS, LargePrint
from cardgen.activities.worksheet.marking import Scheme, points_of, schemes_for, skills_of
from cardgen.activities.worksheet.pages import pages_of, sheet_of
from cardgen.activities.worksheet.rows import Rows
from cardgen.activities.worksheet.true_size import NOT_TO_BE_RESIZED, Room
from cardgen.activities.worksheet.versions import Twins, Version, versions_of
from cardgen.activities.worksheet.years import without_years
from cardgen.paper.colours import Colour
from cardgen.paper.flow import DESIGN_SIZE, Frame
from cardgen.paper.look import Look
from cardgen.paper.pen import Page
from cardgen.parameters import Arguments
from cardgen.progress import track
from cardgen.words import Catalog, Message, render

T = Catalog(__file__)

# Pale enough that the squares of a grid can still be counted through it, on a copy of a copy.
_TINT = Colour(0.6, 0.6, 0.6)
_MOST_ROWS = 5
_ENOUGH_NATURES = 60


def make(edition: Edition, arguments: Arguments) -> Made:
    count, seed, ask = arguments.whole("versions"), arguments.whole("seed"), arguments.text("ask")
    is_adapted, total, rng = arguments.switch("adapted"), arguments.whole("points"), Random(seed)
    if names := arguments.text("cards"):
        tasks = listed(sorted([*edition.cards, *edition.duplicates], key=lambda card: card.index), names, ask)
    else:
        tasks = chosen(edition.cards, arguments.whole("questions"), ask, rng)
    lots = [
        Twins(task, slot, count, arguments.switch("fresh"), edition, seed)
        for slot, task in track([*enumerate(tasks)], T("making-twins"))
    ]
    versions = versions_of(lots, count, rng)
    schemes = schemes_for(versions[0].exercises, total) if total else [()] * len(tasks)
    if is_adapted:
        edition = replace(edition, look=without_years(edition.look))
    look = _look_of(edition, is_adapted)
    pages = _pages(versions, schemes, edition, look, is_adapted)
    # One pupil's adapted sheet goes beside the class's, which it must not replace.
    kind, prefix = "test" if total else "worksheet", "adapted-" * is_adapted
    parts = {
        f"{prefix}worksheet": Part(T(prefix + kind), lambda: [*chain(*pages)]),
        f"{prefix}worksheet-key": Part(T(f"{kind}-key"), partial(key_pages, versions, schemes, edition, look)),
    }
    is_short = not names and len(tasks) < arguments.whole("questions")
    return Made(
        {name: [part] for name, part in parts.items()},
        [*[T("few-figures", count=len(tasks))] * is_short, *_notes(lots, versions, len(pages[0]))],
        partial(_to_json, versions, schemes),
        edition.look.title,
    )


def _look_of(edition: Edition, is_adapted: bool) -> Look:
    """Figures are black whatever the ink: a photocopier would drop a tint, and a colour could hint at an answer."""
    is_large = is_adapted or edition.large_print
    return replace(
        edition.look,
        colour=_TINT,
        ink="low" if edition.look.ink == "low" and not is_large else "grey",
        hints=False,
        asks=False,
        lettered=True,
        large_print=is_large,
        cuts=is_adapted,
        full_size=edition.paper == DESIGN_SIZE and not is_large,
    )


def _pages(
    versions: Sequence[Version], schemes: Sequence[Scheme], edition: Edition, look: Look, has_gaps: bool
) -> list[list[Page]]:
    sheet = sheet_of(edition.paper, ENLARGEMENT if look.large_print else 1)
    width, fonts = sheet.body.width, edition.fonts
    exercises = [*dict.fromkeys(each for version in versions for each in version.exercises)]
    heading = heading_for(exercises, skills_of(schemes), has_gaps, width, look, fonts)
    rooms = [sheet.body.height - heading.height(is_first) for is_first in (True, False)]
    if not look.large_print:
        room = Room(width, rooms[1], sheet.scale)
        return pages_of(versions, Rows(versions, schemes, room, look, fonts).ways, sheet, heading, _MOST_ROWS)
    frame, cards = Frame(width, look, fonts), edition.cards[:_ENOUGH_NATURES]
    rows = LargePrint(schemes, frame, rooms, has_gaps, cards, sheet.scale)
    return pages_of(versions, rows.ways, sheet, heading, MOST_ROWS)


def _notes(lots: Sequence[Twins], versions: Sequence[Version], pages: int) -> Iterator[Message]:
    direct = [lot.task for lot in lots if lot.task.topics]
    if len(direct) > 1 and len({tuple(task.card.answers[topic] for topic in task.topics) for task in direct}) == 1:
        yield T("one-answer")
    elif copyable := sorted({number for pair in pairwise(versions) for number in _copyable(*pair)}):
        yield T("copyable", count=len(copyable), numbers=copyable)
    if any(each.true_size for each in versions[0].exercises):
        yield NOT_TO_BE_RESIZED
    if pages > 1:
        yield T("two-pages") if pages == 2 else T("several-pages", count=pages)


def _copyable(version: Version, other: Version) -> Iterator[int]:
    for number, pair in enumerate(zip(version.exercises, other.exercises, strict=True), 1):
        mine, theirs = ([each.card.answers[topic] for topic in each.task.topics] for each in pair)
        if mine and mine == theirs:
            yield number


def _to_json(versions: Sequence[Version], schemes: Sequence[Scheme], lang: str) -> dict[str, object]:
    return {"versions": [_version_json(each, [schemes[slot] for slot in each.slots], lang) for each in versions]}


def _version_json(version: Version, schemes: Sequence[Scheme], lang: str) -> dict[str, object]:
    questions = [
        {**exercise.to_json(lang), "twin_of": slot + 1, **_scheme_json(exercise, scheme, lang)}
        for exercise, slot, scheme in zip(version.exercises, version.slots, schemes, strict=True)
    ]
    skills = [
        {"skill": each.name, "text": each.label.render(lang), "points": float(each.points), "questions": each.numbers}
        for each in skills_of(schemes)
    ]
    return {"name": version.name, "questions": questions, **({"skills": skills} if skills else {})}


def _scheme_json(exercise: Exercise, scheme: Scheme, lang: str) -> Mapping[str, object]:
    rules = [step.rule for topic in exercise.task.topics for step in exercise.card.steps(topic)]
    if not scheme:
        return {"rules": rules}
    answers = [marks.given_to(answer) for marks, answer in zip(scheme, exercise.answers, strict=True)]
    items = [
        {"text": render(text, lang), "points": float(points)}
        for each in answers
        for text, points in zip((*each.steps, each.heading), (*each.points[1:], each.points[0]), strict=True)
    ]
    return {"rules": rules, "points": float(points_of(scheme)), "scheme": items}
