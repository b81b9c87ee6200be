"""What a deck's measured figures ask of a pupil, which decides what its booklet has to explain."""

from collections.abc import Callable, Mapping, Sequence

from cardgen.cards.citing import cite
from cardgen.cards.kind import Guide
from cardgen.cards.measured.card import MeasuredCard
from cardgen.cards.measured.drawing import signs_of
from cardgen.cards.measured.legend import formulas, signs
from cardgen.geometry.figure import Topic
from cardgen.geometry.levels import Level
from cardgen.geometry.sides import Role
from cardgen.measuring.model import ROUND, ShapeName
from cardgen.paper.blocks import Bullets
from cardgen.paper.look import Look
from cardgen.paper.text import Type
from cardgen.proofs.equations import EQUATION
from cardgen.proofs.steps import Step
from cardgen.words import Catalog, Message

T = Catalog(__file__, "guide")

_ROUND = {ShapeName.DISC, ShapeName.HALF_DISC, ShapeName.QUARTER_DISC}
_HALVED = {ShapeName.TRIANGLE, ShapeName.RIGHT_TRIANGLE}


def guide(cards: Sequence[MeasuredCard], look: Look) -> Guide:
    if not cards:
        return Guide([], [], [])
    found = {name: [card for card in cards if test(card)] for name, test in _FEATURES.items()}
    # Cards in different units are converted to be compared.
    if len({card.unit for card in cards if len(card.asked) > 1}) > 1:
        found["units"] = found["units"] or [card for card in cards if card.unit is not cards[0].unit]
    areas, arcs = (set().union(*map(taken, cards)) for taken in (_shapes, _arcs))
    reminders = [
        T("remember-lengths"),
        T("remember-border"),
        *(T(f"remember-{name}") for name in _REMINDED if found[name]),
    ]
    legend = [signs(set().union(*map(_signs, cards)), look), formulas(areas, arcs, look)]
    traps = [T("ruler"), *(T(name, cards=cite(found[name])) for name in _TRAPS if found[name])]
    given = [card.pi is not None for card in found["pi"]]
    is_told = any(given) or any(card.digits is not None for card in found["pi"])
    key = "remember-given-pi" if all(given) else "remember-either-pi" if is_told else "remember-pi"
    pi = [Bullets([T(key)], Type(10, bold=True))] if given else []
    return Guide([*legend, *pi, Bullets(reminders, Type(10))], [_notions(cards, found)], traps)


def _notions(cards: Sequence[MeasuredCard], found: Mapping[str, object]) -> Message:
    used = set().union(*map(_shapes, cards))
    areas = T("area-of", shapes=[T(f"of-{shape}") for shape in ShapeName if shape in used]) if used else ""
    notions = [T(f"notion-{name}") for name in _NOTIONS if found[name]] or [T("notion-areas")]
    return T("notions", notions=notions, areas=areas)


def _steps(card: MeasuredCard) -> list[Step]:
    """Those of what it asks."""
    return [step for topic in card.asked for step in card.steps(topic)]


def _takes_perimeter(card: MeasuredCard) -> bool:
    return Topic.PERIMETER in card.asked or any(step.rule.startswith("perimeter-of") for step in _steps(card))


def _shapes(card: MeasuredCard) -> set[ShapeName]:
    """Those whose area its working finds, by a formula or by cutting."""
    figure, taken = card.figure, _taken(_steps(card), "area", "area")
    is_cut = figure.shape is ShapeName.TRAPEZOID or (figure.shape is ShapeName.RHOMBUS and taken & _HALVED)
    return taken | {figure.shape} if figure.shape and taken and is_cut else taken


def _arcs(card: MeasuredCard) -> set[ShapeName]:
    return _taken(_steps(card), "arc-formula", "perimeter") & {*ROUND}


def _taken(steps: Sequence[Step], kind: str, undone: str) -> set[ShapeName]:
    """The shapes whose formula of that `kind` is used, or whose area or perimeter is `undone`."""
    rules = {step.rule for step in steps}
    keys = {each.formula.key for step in steps for each in step.calculations if isinstance(each.formula, Message)}
    return {shape for shape in ShapeName if f"{shape}-{kind}" in keys or f"{undone}-of-{shape}" in rules}


def _signs(card: MeasuredCard) -> list[str]:
    return signs_of(card.figure) + ["height"] * _prints(card, Role.HEIGHT) + ["centre"] * _has_arcs(card)


def _prints(card: MeasuredCard, role: Role) -> bool:
    return any(each.needed and each.role is role for each in card.figure.dimensions)


def _has_arcs(card: MeasuredCard) -> bool:
    return any(side.sweep for border in card.figure.borders for side in border)


_Test = Callable[[MeasuredCard], bool]

_FEATURES: dict[str, _Test] = {
    "units": lambda card: any(
        each.typed and each.typed.unit not in (None, card.unit) for each in card.figure.dimensions
    ),
    "slanted-side": lambda card: (
        _prints(card, Role.HEIGHT)
        and sum(each.needed and each.role is Role.SIDE for each in card.figure.dimensions) > 1
    ),
    "half": lambda card: bool(_shapes(card) & _HALVED),
    "diameter": lambda card: _prints(card, Role.DIAMETER),
    "straight-edges": lambda card: card.figure.shape in _ROUND - {ShapeName.DISC} and _takes_perimeter(card),
    "pi": _has_arcs,
    "sides": _takes_perimeter,
    "circle": lambda card: _has_arcs(card) and _takes_perimeter(card),
    "backwards": lambda card: card.figure.sought is not None,
    "roots": lambda card: any(step.level >= Level.QUATRIEME and step.rule != EQUATION for step in _steps(card)),
    "compound": lambda card: card.figure.shape is None and bool(card.figure.cut),
    "pasted": lambda card: bool({portion.shape for portion in card.figure.cut} & _ROUND - _shapes(card)),
    "missing-side": lambda card: (
        card.figure.shape is None and any(each.role is Role.SIDE and not each.needed for each in card.figure.dimensions)
    ),
    "hole": lambda card: len(card.figure.borders) > 1,
}
_NOTIONS = ("sides", "circle", "compound", "units", "backwards", "roots")
_REMINDED = ("units", "compound", "pasted", "missing-side", "hole")
_TRAPS = ("units", "slanted-side", "half", "diameter", "straight-edges", "compound", "missing-side", "hole")
