"""Draws a measured figure as a textbook does, in any box. Type and line weights follow the size of the box."""

import cmath
import math
import zlib
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.cards.card import View
from cardgen.cards.cramped import Cramped
from cardgen.diagram.caption import SMALLEST_TYPE, draw_true_values
from cardgen.diagram.dimensions import scene_of
from cardgen.diagram.ink import arrange, draw, draw_outline
from cardgen.diagram.labels import TYPE_SIZE
from cardgen.diagram.layout import NOT_TO_SCALE, lay_out
from cardgen.diagram.portions import MOST_PORTIONS
from cardgen.diagram.scene import Form, Scene, Sign
from cardgen.geometry.exact import Exact
from cardgen.geometry.sides import Side
from cardgen.geometry.spelling import spell_number, spell_result
from cardgen.geometry.units import AREA, LENGTH, Unit
from cardgen.measuring.measures import WORDS
from cardgen.measuring.model import REGULAR_SIDES, ROUND, MeasuredFigure, ShapeName
from cardgen.paper.colours import INK
from cardgen.paper.fonts import Fonts, standard_fonts
from cardgen.paper.lines import bounds_of
from cardgen.paper.look import Look
from cardgen.paper.pen import Box, Pen, Size, Style
from cardgen.proofs.writing import equal
from cardgen.words import Catalog, Message, Text, excerpt, render

T = Catalog(__file__, "drawing")

# The room on a poker card, where values are set at their usual size.
_USUAL = 52
_LEAST_ROOM = 40
_LEAST_OUTLINE = Size(8, 8)
_LEAST_TYPE = {View.THUMBNAIL: 6.0}
_LEAST_TYPE_TO_WORK_FROM = 7.0
_BEND = 12
_TURNS = (0, 0, 20, 90, 0, -15, 180, 30, 0, -90, -25, 165, 10)


def usual_turn(figure: MeasuredFigure, id: str) -> int:
    """A named shape turns by its label, so it stays put while its measures are typed. An outline lies as typed."""
    rank = int(id) if id.isascii() and id.isdigit() and len(id) < 9 else zlib.crc32(id.encode(errors="replace"))
    return _TURNS[rank % len(_TURNS)] if figure.shape else 0


def signs_of(figure: MeasuredFigure) -> list[str]:
    """The names of the signs that its card prints on its lines."""
    scene, forms = (
        scene_of(figure, None, "en"),
        {"right-angle": Form.SQUARE, "ticks": Form.TICKS, "chevrons": Form.CHEVRONS},
    )
    return [name for name, form in forms.items() if scene.signed(form)]


@dataclass(frozen=True)
class MeasuredDrawing:
    """`turn` is in degrees, anticlockwise. It says what `pi` is, and is stretched if it `hides` what it asks."""

    figure: MeasuredFigure
    unit: Unit | None
    turn: int
    pi: Exact | None = None
    hides: bool = False
    instruction: Message | None = None
    _scenes: dict[tuple[str, bool], Scene] = field(default_factory=dict, init=False)

    def least_size(self, view: View, look: Look, fonts: Fonts) -> Size:
        if view is View.OUTLINE:
            return _LEAST_OUTLINE
        layout = lay_out(self._scene(view, look.lang), Size(_USUAL, _USUAL), self.turn, fonts, 0)
        side = max(_USUAL, *layout.size) * _LEAST_TYPE.get(view, _LEAST_TYPE_TO_WORK_FROM) / TYPE_SIZE
        return Size(side, side)

    def too_small(self, id: str, room: Size, card: Text) -> Cramped | None:
        zoom = _zoom(Box(0, 0, *room), View.QUESTION)
        is_cause = zoom * TYPE_SIZE >= SMALLEST_TYPE
        if self.figure.shape is None:  # A named shape has few enough lengths to keep the usual type.
            zoom = arrange(
                self._scene(View.QUESTION, "fr"), Box(0, 0, *room), zoom, standard_fonts(), turn=self.turn
            ).zoom
        if zoom * TYPE_SIZE >= SMALLEST_TYPE:
            return None
        message = T("crowded" if is_cause else "small-card", card=card, id=excerpt(id), least=int(SMALLEST_TYPE))
        return Cramped("small-type", message, is_cause)

    def draw(self, pen: Pen, box: Box, look: Look, view: View, keep_out: Box | None) -> None:
        if view is View.CORRECTION:
            area, perimeter = (
                T("unknown") if value is None else spell_result(value, self.unit, power)
                for value, power in ((self.figure.area, AREA), (self.figure.perimeter, LENGTH))
            )
            box = draw_true_values(pen, box, look, area, perimeter)
        if min(box.width, box.height) <= 0:
            return
        if view is View.OUTLINE:
            turned = self._scene(view, look.lang).moved(lambda point: point * cmath.rect(1, math.radians(self.turn)))
            box = box._replace(height=keep_out.y - box.y) if keep_out else box
            draw_outline(
                pen, turned.borders, box, Style(INK, max(0.18, min(box.width, box.height) / 90), look.wash(0.15))
            )
        else:
            scene = self._cut(look.lang) if look.cuts else self._scene(view, look.lang)
            diagram = arrange(
                scene._replace(large_print=look.large_print), box, _zoom(box, view), pen.fonts, keep_out, self.turn
            )
            draw(
                pen,
                diagram,
                look,
                look.accent.darkened_to(0.2),
                look.wash(0.5 if look.large_print else 0.13 if look.ink == "grey" else 0.26),
            )

    def _cut(self, lang: str) -> Scene:
        """Without the lengths that a pupil has to find."""
        scene = self._scene(View.SOLUTION, lang)
        return scene._replace(callouts=tuple(each for each in scene.callouts if each.needed))

    def _scene(self, view: View, lang: str) -> Scene:
        is_worked = view is View.SOLUTION and len(self.figure.cut) <= MOST_PORTIONS
        if (lang, is_worked) not in self._scenes:
            # A radius that is found with 3.14 for π has no exact value.
            rounds = self.pi is not None and self.figure.shape in ROUND
            scene = scene_of(self.figure, self.unit, lang, worked=is_worked, rounds=rounds)
            is_bent = self.hides and self._asks_angle
            scene = _with_angle_asked(scene, is_bent) if self._asks_angle else scene
            notes = [NOT_TO_SCALE] * (self._stretch != 1 or is_bent)
            notes += [T("pi", pi=spell_number(self.pi))] if self.pi and any(side.sweep for side in scene.sides) else []
            notes += filter(None, [self.instruction])
            scene = scene._replace(notes=tuple(each.render(lang) for each in notes))
            self._scenes[lang, is_worked] = scene.moved(self.stretched) if self._stretch != 1 else scene
        return self._scenes[lang, is_worked]

    @property
    def _asks_angle(self) -> bool:
        sought = self.figure.sought
        return sought is not None and sought.measure == "angle" and not self.figure.angles

    def stretched(self, point: complex) -> complex:
        """Along the base, which keeps every height upright."""
        return complex(point.real * self._stretch, point.imag)

    @cached_property
    def _stretch(self) -> float:
        figure = self.figure
        runs = [
            [abs((figure.borders[0][at].end - figure.borders[0][at].start).real) for at in each]
            for each in figure.equal_sides
        ]
        # Sides stay equal if they run as far along the base.
        is_spoilt = any(not math.isclose(min(each), max(each), abs_tol=1e-9) for each in runs)
        is_fixed = figure.shape in (*ROUND, *REGULAR_SIDES, ShapeName.SQUARE) or (
            is_spoilt and figure.shape is not ShapeName.TRIANGLE
        )
        if not self.hides or not figure.sought or is_fixed or not any(each.needed for each in figure.dimensions):
            return 1
        box = bounds_of([side.start for side in figure.borders[0]])
        return 0.75 if box.width > 1.9 * box.height or box.height > box.width > 0.7 * box.height else 1.3


def _with_angle_asked(sector: Scene, is_bent: bool) -> Scene:
    """A bent one is opened or closed a little. An acute angle stays acute, and an obtuse one obtuse."""
    ((radius, arc, _),) = sector.borders
    sweep = arc.sweep + is_bent * (_BEND if arc.sweep % 90 < 45 else -_BEND)
    centre, tip = radius.start, radius.start + (radius.end - radius.start) * cmath.rect(1, math.radians(sweep))
    ticks = Sign(Form.TICKS, (radius[:2], (tip, centre)))
    asked = Sign(Form.ANGLE, ((centre, radius.end, tip),), render(equal(WORDS("angle"), "?"), sector.lang), text="?")
    return sector._replace(
        borders=((radius, Side(radius.end, tip, sweep), Side(tip, centre)),),
        guides=(),
        signs=(ticks, asked, *(each for each in sector.signs if each.form is Form.WORDS)),
    )


def _zoom(box: Box, view: View) -> float:
    """How much the drawing is enlarged. Small type shrinks less than its box."""
    short = min(box.width, box.height)
    zoom = short / _USUAL
    return (
        min(math.sqrt(zoom), short / _LEAST_ROOM) if zoom < 1 and view not in (View.THUMBNAIL, View.SOLUTION) else zoom
    )
