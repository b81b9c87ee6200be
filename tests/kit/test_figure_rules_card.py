"""On the printed sheets, a figure fills its card, reads well, and is left alone by all that is not part of it."""

from functools import cache, partialmethod
from typing import NamedTuple

import pytest
from printed import checked, kit_pages
from shapely import LineString, MultiPoint, Point, STRtree

import cardgen
from cardgen.kit.options import read_options
from cardgen.paper.layout import plan_layout
from cardgen.paper.recording import record
from cardgen.shelf import shipped_decks

TOPICS = ("angles", "parallels", "pythagoras", "midlines", "thales", "missing-side")

POKER = {"only": "cards", "card_size": "poker"}
NOTES = ("La figure n", "figure à main")
CASES = [
    *((deck, None) for deck in shipped_decks()),
    *((deck, "pikpoly") for deck in TOPICS),
    *((deck, "dominoes") for deck in ("pikpoly", "perimaire-diago", "perimaire-6e", *TOPICS[::2])),
    *((deck, "sorting") for deck in ("pikpoly-main-levee", "perimaire-3x3", "perimaire-5e", *TOPICS[1::2])),
]


class Face(NamedTuple):
    """The paths and texts that the card drew, and all others within its edges."""

    paths: list
    texts: list
    ornaments: list
    other_texts: list


@cache
def deck_on(name):
    return cardgen.check(cardgen.generate(topic=name, cards=9, seed=1)) if name in TOPICS else checked(name)


def faces(deck, game, monkeypatch):
    # An economy kit has no box, which shows a card too and may share a sheet; but Pik-poly's has no track cards.
    report, options = cardgen.check(deck_on(deck), game=game), read_options(POKER | {"economy": game != "pikpoly"})
    drawn, cards = [], {*map(id, report.cards)}

    def spied(card, pen, *arguments, draw, **options):
        paths, texts = len(pen.paths), len(pen.texts)
        draw(card, pen, *arguments, **options)
        if id(card) in cards:
            drawn.append((pen.paths[paths:], pen.texts[texts:]))

    for kind in {*map(type, report.cards)}:
        monkeypatch.setattr(kind, "draw", partialmethod(spied, draw=kind.draw))
    slots, found = plan_layout(options.card_size, options.sheet).slots, []
    for page in kit_pages(report, options)[0]:
        drawn.clear()
        pen = record(page, options.fonts)
        for slot, (paths, texts) in zip(slots, drawn, strict=False):
            own = {*map(id, paths + texts)}
            others = (
                [each for each in marks if id(each) not in own and is_within(each, slot)]
                for marks in (pen.paths, pen.texts)
            )
            found.append(Face(paths, texts, *others))
    assert len(found) >= len(report.played)
    return found[: len(report.played)]


def is_within(mark, slot):
    return all(slot.x + 0.1 < x < slot.right - 0.1 and slot.y + 0.1 < y < slot.top - 0.1 for x, y in mark.points)


def flattened(contour):
    last = None
    for part in contour:
        *handles, end = zip(part[::2], part[1::2], strict=True)
        for t in [step / 8 for step in range(1, 8)] * bool(handles):
            yield tuple(
                (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                for a, b, c, d in zip(last, *handles, end, strict=True)
            )
        yield (last := end)


def lines_of(paths, texts):
    for path in paths:
        for contour in path.contours:
            points = [*flattened(contour)]
            yield LineString(points + points[: path.closed]) if len(points) > 1 else Point(points)
    yield from (MultiPoint(text.points).convex_hull for text in texts)


@pytest.mark.parametrize(("deck", "game"), CASES)
def test_the_figure_rules_a_poker_card(deck, game, monkeypatch):
    game = game or checked(deck).game.name
    printed = faces(deck, game, monkeypatch)
    for face in printed:
        left, foot, right, top = MultiPoint([at for each in face.paths + face.texts for at in each.points]).bounds
        height = 62 if game == "dominoes" else 88
        assert max((right - left) / 63, (top - foot) / height) > 0.7

        labels = [text for text in face.texts if not text.text.startswith(NOTES)]
        assert all(text.size >= 9 for text in labels), [text.text for text in labels if text.size < 9]

        ink = STRtree([*lines_of(face.paths, face.texts)])
        assert not ink.query([*lines_of(face.ornaments, face.other_texts)], "dwithin", 0.4).size

        if game != "dominoes":  # whose other half is an answer
            assert max(text.size for text in face.other_texts) <= 16
    # Only the original deck colours a number by its answer.
    if (deck, game) != ("pikpoly", "pikpoly"):
        inks = ({(each.style.stroke, each.style.fill) for each in face.ornaments[:1]} for face in printed)
        texts = ({each.colour for each in face.other_texts} for face in printed)
        assert len({frozenset(one | other) for one, other in zip(inks, texts, strict=True)}) == 1
