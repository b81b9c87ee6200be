"""How a measured figure's lengths are written when they have a root: as it was typed or found."""

from collections.abc import Mapping

from cardgen.geometry.exact import Exact
from cardgen.geometry.spelling import decimals_of
from cardgen.geometry.surds import Surd, has_root
from cardgen.measuring.model import MeasuredFigure
from cardgen.proofs.writing import Writer


def printed_roots(figure: MeasuredFigure) -> dict[Exact, Surd]:
    """Of the lengths that its card prints."""
    roots = {}
    for each in figure.dimensions:
        if each.needed and has_root(each.value):
            shown = each.typed.number if each.typed else each.value
            digits = decimals_of(shown**2)
            is_lone = digits is not None and (each.typed.is_lone_root if each.typed else digits <= 2)
            roots[shown] = Surd.root_of(shown**2) if is_lone else Surd.of(shown)
            roots[each.value] = roots[shown] * Surd.of(each.value / shown)
    return roots


def all_roots(figure: MeasuredFigure) -> Mapping[Exact, Surd]:
    """With those that its working finds."""
    writer = Writer(None, printed := printed_roots(figure))
    for step in (*figure.area_steps, *figure.perimeter_steps, *(figure.sought.steps if figure.sought else ())):
        writer.result(step.term)
    return writer.lengths() | printed
