"""The scene of a measured figure: its lengths, and all that they need to settle its area and its perimeter."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from cardgen.diagram.dimensions.construction import Construction, with_clear_radii
from cardgen.diagram.scene import Callout, Form, Scene, Sign
from cardgen.geometry.exact import Exact
from cardgen.geometry.sides import Role as Role
from cardgen.geometry.sides import points_of
from cardgen.geometry.spelling import decimals_of, spell_number, spell_quantity, spell_rounded
from cardgen.geometry.surds import Surd
from cardgen.geometry.units import Unit
from cardgen.measuring.measures import WORDS
from cardgen.measuring.model import Dimension, MeasuredFigure, ShapeName
from cardgen.measuring.roots import all_roots
from cardgen.paper.lines import bounds_of, uncovered, way
from cardgen.paper.obstacles import Segment
from cardgen.proofs.writing import equal, in_degrees
from cardgen.words import render

# At this size, only points that truly coincide are within `TOUCH` of each other.
_SIZE = 1e9
# Smaller than on a marked figure, where they are all there is to read.
_SIGN_SIZE = 0.79


def scene_of(
    figure: MeasuredFigure, unit: Unit | None, lang: str, *, worked: bool = False, rounds: bool = False
) -> Scene:
    """A `worked` figure also has its cut, and the lengths that a pupil finds. It `rounds` those that never end.

    Its signs are found once, on the true figure, so that no drawing of it can add one by chance.
    """
    asked = figure.asked
    shown, roots = [each for each in figure.dimensions if each.needed or worked or each is asked], all_roots(figure)
    units = {(each.typed and each.typed.unit) or unit for each in shown}
    outline = [*points_of(figure.borders[:1])]
    box = bounds_of(outline)

    def enlarged(point: complex) -> complex:
        return (point - outline[0]) * _SIZE / max(box.width, box.height)

    scene = Scene(
        lang,
        figure.borders,
        cut=tuple(portion.border for portion in figure.cut if worked),
        callouts=tuple(
            callout._replace(text="?", number="?", needed=True)
            if each is asked and not worked and not each.needed
            else callout
            for each in shown
            for callout in [_callout(each, unit, lang, outline, roots, rounds)]
        ),
        unit=units.pop() if len(units) == 1 else None,
        may_stretch=True,
        sign_size=_SIGN_SIZE,
    )
    scene = with_clear_radii(scene.moved(enlarged))
    work = Construction([tuple(map(enlarged, corner)) for corner in figure.right_angles])
    for position, border in enumerate(scene.borders):
        own = [
            (callout, each.base) for callout, each in zip(scene.callouts, shown, strict=True) if each.ring == position
        ]
        work.add(
            border, {callout: base and (enlarged(base[0]), enlarged(base[1])) for callout, base in own}, figure.shape
        )
    ticked: list[list[Segment]] = [[scene.borders[0][at][:2] for at in group] for group in figure.equal_sides]
    if figure.shape is ShapeName.QUARTER_DISC:  # Given by a diameter, half of which sticks out.
        ticked[0] += [part for guide in work.guides for part in uncovered(guide, ticked[0])]
    signs = (
        *(Sign(Form.SQUARE, (corner,)) for corner in work.right_angles),
        *(Sign(Form.TICKS, tuple(group), strokes=count) for count, group in enumerate(ticked, 1)),
        *_chevrons(work.parallels),
        *(_angle(tuple(map(enlarged, corner)), degrees, lang) for corner, degrees in figure.angles),
        *(Sign(Form.WORDS, (), render(text, lang)) for text in figure.told),
    )
    return scene._replace(guides=tuple(work.guides), signs=signs)


def _angle(corner: tuple[complex, ...], degrees: Exact, lang: str) -> Sign:
    text = render(in_degrees(degrees), lang)
    words = render(equal(WORDS("angle"), text), lang)
    return Sign(Form.ANGLE, (corner,), words, text=text) if degrees < 180 else Sign(Form.WORDS, (), words)


def _chevrons(lines: Sequence[Segment]) -> Iterator[Sign]:
    """Each direction has its own number of them."""
    groups: list[list[Segment]] = []
    for line in dict.fromkeys(lines):
        if group := next((each for each in groups if abs((way(*line) / way(*each[0])).imag) < 1e-6), None):
            group.append(line)
        else:
            groups.append([line])
    return (Sign(Form.CHEVRONS, tuple(group), strokes=count) for count, group in enumerate(groups, 1))


def _callout(
    dimension: Dimension,
    unit: Unit | None,
    lang: str,
    outline: Sequence[complex],
    roots: Mapping[Exact, Surd],
    rounds: bool,
) -> Callout:
    role, value, start, end, needed, typed, *_ = dimension
    if typed:
        value, unit = typed.number, typed.unit or unit
    is_square_on = min(abs((end - start).real), abs((end - start).imag)) < 1e-9 * abs(end - start)
    is_outermost = is_square_on and all(((point - start) / (end - start)).imag > -1e-9 for point in outline)
    text, number = _spelt(roots.get(value, value), unit, lang)
    if rounds and not needed and decimals_of(value) is None:
        text, number = (f"≈\u00a0{render(spell_rounded(value, each), lang)}" for each in (unit, None))
    return Callout(role, start, end, text, number, needed, is_outermost)


@lru_cache(maxsize=1024)
def _spelt(value: Exact | Surd, unit: Unit | None, lang: str) -> tuple[str, str]:
    return render(spell_quantity(value, unit), lang), render(spell_number(value), lang)
