"""Fits a scene into a room, by the first of several concessions that makes it readable."""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, combinations, count, islice, product
from operator import is_not
from typing import NamedTuple

from cardgen.diagram.caption import Row, in_words, notes
from cardgen.diagram.easing import eased
from cardgen.diagram.labels import HALF_HEIGHT, TYPE_SIZE, Label
from cardgen.diagram.linework import Linework
from cardgen.diagram.marking import Marker
from cardgen.diagram.placer import GAP, OFFSET, Leniency, Placer
from cardgen.diagram.portions import BADGE_RADIUS, number_portions
from cardgen.diagram.scene import Callout, Form, Letter, Scene, Sign
from cardgen.diagram.squared import GRID_BORDER
from cardgen.diagram.strokes import TICK_REACH
from cardgen.geometry.sides import Role, points_of
from cardgen.paper.fonts import Fonts
from cardgen.paper.lines import TOUCH, bounds_of, way
from cardgen.paper.obstacles import Segment, point_to_segment
from cardgen.paper.pen import Box, Size
from cardgen.words import Catalog

T = Catalog(__file__)

NOT_TO_SCALE = T("not-to-scale")

_SHORTEST, _NARROWEST = 3.0, 1.5
_EASINGS = (0.1, 0.25, 0.6)
_ORDERS = 4
_MOST_LENGTHS = 20  # that could ever be written at the usual size
_MOST_FILLED = 0.95
# Words are better than a figure whose signs are any smaller.
_ROOMIEST_WITH_WORDS, _ROOMIEST_AMONG_LINES = 1.4, 1.15
_ABOVE_CAPTION = 0.7
_EDGE = 0.65  # for the width of a line, and for a comma


class Layout(NamedTuple):
    """In millimetres, with values at `TYPE_SIZE`. `bounds` holds all but the `caption`, which goes underneath."""

    scene: Scene
    work: Linework
    labels: Sequence[Label]
    leaders: Sequence[Segment]
    badges: Sequence[Label]
    caption: Sequence[Row]
    bounds: Box

    @property
    def size(self) -> Size:
        return Size(self.bounds.width, self.bounds.height + sum(row.height for row in self.caption))


class _Concession(NamedTuple):
    """The room is `roomier` times as large, so the type ends up that much smaller. `bare` values have no unit.

    Unless it `is_thorough`, a length that a pupil can find is left out where it has no place.
    """

    easing: float = 0
    roomier: float = 1
    bare: bool = False
    leniency: Leniency = Leniency.NONE
    is_thorough: bool = False


_Crowded = Sign | Callout | Letter | None
"""What found no place, if it is known."""


@lru_cache(maxsize=1024)
def lay_out(scene: Scene, room: Size, turn: float, fonts: Fonts, smallest: float = 0) -> Layout:
    """It may be larger than the room, for a figure that is too involved for it: the drawing is then reduced.

    Rather than make type `smallest` or less, it makes signs smaller, and then puts some in words.
    """
    turned = cmath.rect(1, math.radians(turn))

    @cache
    def formed(easing: float) -> Scene | None:
        form = eased(scene, easing) if easing else scene
        origin = form.outline[0] if form else 0
        return form and form.moved(lambda point: (point - origin) * turned)

    crowded: Layout | _Crowded = None
    for concession in _concessions(scene):
        # Among many lines, a length that words can give gets no pointer.
        if concession.leniency and isinstance(crowded, Callout) and crowded.words and not scene.borders:
            continue
        if (form := formed(concession.easing)) and (scene.unit or not concession.bare):
            crowded = _attempt(form, room, concession, fonts, smallest)
            if isinstance(crowded, Layout):
                return crowded
    assert not isinstance(crowded, Layout)
    words = crowded.words if isinstance(crowded, Sign | Callout) else ""
    worded = next((each for each in _worded(scene) if each.words == words), _worded(scene)[-1])
    return lay_out(_put_in_words(scene, worded), room, turn, fonts, smallest)


def _worded(scene: Scene) -> list[Sign | Callout]:
    """What is drawn, but could be said in words."""
    return [*(sign for sign in scene.signs if sign.words and sign.on), *(each for each in scene.callouts if each.words)]


def _put_in_words(scene: Scene, crowded: Sign | Callout) -> Scene:
    signs = (*(sign for sign in scene.signs if sign is not crowded), Sign(Form.WORDS, (), crowded.words))
    return scene._replace(signs=signs, callouts=tuple(each for each in scene.callouts if each is not crowded))


def _concessions(scene: Scene) -> Iterator[_Concession]:
    """Those that could suit so many lengths, the mildest first. A worked figure would rather grow than lose any."""
    if not scene.may_stretch:
        most = _ROOMIEST_WITH_WORDS if scene.borders else _ROOMIEST_AMONG_LINES
        yield from (each for each in _ladder() if not each.easing and each.roomier <= most)
        yield from [] if _worded(scene) else [_Concession(roomier=_ROOMIEST_WITH_WORDS, leniency=Leniency.ANY)]
        return
    lengths = sum(each.needed for each in scene.callouts)
    if lengths < len(scene.callouts) <= _MOST_LENGTHS:
        for roomier, leniency in product((1, 1.15, 1.4, 1.8), (Leniency.NONE, Leniency.POINTERS)):
            yield _Concession(0, roomier, False, leniency, is_thorough=True)
    ladder = (each for each in _ladder() if lengths <= _MOST_LENGTHS * each.roomier)
    yield from ladder if lengths <= _MOST_LENGTHS else islice((each for each in ladder if each.leniency), 8)
    yield from (_Concession(0, max(2, lengths / _MOST_LENGTHS), bare, Leniency.ANY) for bare in (True, False))


def _ladder() -> Iterator[_Concession]:
    yield from (_Concession(), _Concession(roomier=1.15), _Concession(bare=True), _Concession(0, 1.15, bare=True))
    yield _Concession(leniency=Leniency.POINTERS)
    for roomier in (1, 1.15):
        yield from (_Concession(easing, roomier, bare) for easing in _EASINGS for bare in (False, True))
    for roomier in (1.15, 1.4, 2, 3, 5):
        for leniency in (Leniency.NONE, Leniency.POINTERS)[roomier < 1.2 :]:
            yield from (
                _Concession(easing, roomier, bare, leniency) for easing in (0, _EASINGS[1]) for bare in (True, False)
            )


def _attempt(scene: Scene, room: Size, concession: _Concession, fonts: Fonts, smallest: float) -> Layout | _Crowded:
    roomier = min(concession.roomier, max(1, TYPE_SIZE / smallest)) if smallest else concession.roomier
    room = Size(room.width * roomier, room.height * roomier)
    phrases = [sign.words for sign in scene.signs if sign.form is Form.WORDS]
    told = [T("lengths-in", unit=scene.unit).render(scene.lang)] * concession.bare
    told += dict.fromkeys([*scene.notes, *[NOT_TO_SCALE.render(scene.lang)] * bool(concession.easing)])
    if scene.large_print:
        caption = in_words([*phrases, *told], room, TYPE_SIZE, fonts, scene.lang)
    else:
        caption = in_words(phrases, room, smallest * roomier, fonts, scene.lang)
        caption += notes(told, NOT_TO_SCALE.render(scene.lang), roomier)
    above = room._replace(height=max(0.5 * room.height, room.height - sum(row.height for row in caption)))
    room = above._replace(height=above.height - _ABOVE_CAPTION * bool(caption))
    scene = _lettered(scene, phrases)._replace(sign_size=scene.sign_size * roomier / concession.roomier)
    border = [*scene.outline, *chain(*scene.lines), *points_of(scene.circles)]
    figure = bounds_of(border)
    most = _scale_for(figure, room) * (_MOST_FILLED if scene.may_stretch else 1)
    foreseen = bounds_of([point * most for point in border] + [*_foreseen(scene, most)])
    scale = min(most, _scale_within(foreseen.inset(0 if scene.may_stretch else -_EDGE), figure, most, room))
    for tries in count(1):
        layout = _at_scale(scene, scale, concession, caption, fonts)
        if not isinstance(layout, Layout) or tries == 2 or _scale_for(layout.bounds, above) > 0.98:
            break
        scale = _scale_within(layout.bounds, figure, scale, above)
    return layout


def _lettered(scene: Scene, phrases: Sequence[str]) -> Scene:
    """Words need the letters of the figure's corners, and of any other point that they name."""
    corners, named = {side.start for side in scene.sides}, "".join(re.findall(r"\b[A-Z\u0302]+\b", " ".join(phrases)))
    letters = (each._replace(shown=each.shown or each.at in corners or each.text in named) for each in scene.letters)
    return scene._replace(letters=tuple(letters)) if phrases else scene


def _scale_within(whole: Box, figure: Box, scale: float, room: Size) -> float:
    """The scale that fills the room, if what surrounds the figure stays as wide as it is at this `scale`."""
    across, up = whole.width - figure.width * scale, whole.height - figure.height * scale
    return _scale_for(figure, room, min(across, room.width / 2), min(up, room.height / 2))


def _scale_for(figure: Box, room: Size, across: float = 0, up: float = 0) -> float:
    return 1 / max(figure.width / (room.width - across), figure.height / (room.height - up))


def _foreseen(scene: Scene, scale: float) -> Iterator[complex]:
    """How far out its letters, its grid and the values of its sides will reach."""
    outline = [point * scale for point in scene.outline]
    for letter in (each for each in scene.letters if each.shown):
        yield letter.at * scale + way(sum(outline) / len(outline), letter.at * scale) * (GAP + 2.3 * HALF_HEIGHT)
    yield from _squares_round(outline, scene.grid, scale)
    for each in scene.callouts:
        start, end, outward = each.start * scale, each.end * scale, -1j * way(each.start, each.end)
        yield from (start, end)
        if each.role is Role.SIDE or each.is_outermost:
            aside = OFFSET if each.is_outermost else TICK_REACH * scene.sign_size
            yield (start + end) / 2 + outward * (aside + GAP + 2 * HALF_HEIGHT + 2 * _EDGE)
            yield from (point + outward * (OFFSET + 3 * _EDGE) for point in (start, end) if each.is_outermost)


def _squares_round(outline: Sequence[complex], grid: Segment | None, scale: float = 1) -> list[complex]:
    """The corners of the least that must show of a figure's grid."""
    box = grid and bounds_of(outline).inset(-GRID_BORDER * abs(grid[1] - grid[0]) * scale)
    return [complex(box.x, box.y), complex(box.right, box.top)] if box else []


def _at_scale(
    scene: Scene, scale: float, concession: _Concession, caption: Sequence[Row], fonts: Fonts
) -> Layout | _Crowded:
    scene, leniency = scene.moved(lambda point: point * scale), concession.leniency
    if scene.may_stretch and leniency is not Leniency.ANY and not _is_distinct(scene):
        return None

    def place(placer: Placer, callout: Callout, leniency: Leniency) -> bool:
        return placer.place(callout, callout.number if concession.bare else callout.text, leniency)

    # The short ones have the fewest places to go; and one that finds none goes first the next time.
    callouts = sorted(scene.callouts, key=lambda each: round(abs(each.end - each.start), 2))
    for _ in range(_ORDERS if leniency else 2):
        marker = Marker(placer := Placer(scene, fonts), leniency)
        if unmarked := marker.mark(scene):
            return unmarked
        left_out = next((each for each in callouts if each.needed and not place(placer, each, leniency)), None)
        if left_out is None or left_out is callouts[0]:
            break
        callouts.sort(key=partial(is_not, left_out))
    # A length has one place to go, and an angle's value many.
    if crowded := left_out or marker.write_values():
        return crowded
    if (badges := number_portions(scene.cut, placer, leniency)) is None:
        return None
    for each in callouts:
        if not each.needed and not place(placer, each, min(leniency, Leniency.POINTERS)) and concession.is_thorough:
            return each
    work, outline = placer.work, scene.outline
    strokes = [*work.straight, *work.cuts, *work.signs, *placer.leaders, *(each.corners for each in placer.labels)]
    rims = [badge.centre + BADGE_RADIUS * 1j**turn for badge in badges for turn in range(4)]
    bounds = bounds_of(
        [
            *outline,
            *rims,
            *points_of(scene.circles),
            *chain(*strokes, *(work.drawn(line, 2) for line in work.solid)),
            *_squares_round(outline, scene.grid),
        ]
    )
    leaders = placer.broken_leaders() if leniency is Leniency.ANY and scene.may_stretch else placer.leaders
    bounds, gap = bounds.inset(-_EDGE), _ABOVE_CAPTION * bool(caption)
    bounds = bounds._replace(y=bounds.y - gap, height=bounds.height + gap)
    return Layout(scene, work, placer.labels, leaders, badges, caption, bounds)


def _is_distinct(scene: Scene) -> bool:
    """Whether every measured length can be seen, and no two lines or points run together."""
    lengths = [(each.start, each.end) for each in scene.callouts if each.needed] + [each[:2] for each in scene.sides]
    if any(abs(end - start) < _SHORTEST for start, end in lengths):
        return False
    sides = [(start, end) for start, end, sweep in scene.sides if not sweep]
    landmarks = scene.landmarks()
    gaps = [point_to_segment(point, side) for point in landmarks for side in sides]
    gaps += [abs(one - other) for one, other in combinations(landmarks, 2)]
    return not any(TOUCH * 1e-6 < gap < _NARROWEST for gap in gaps)
