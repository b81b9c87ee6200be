"""How a kit is to be printed: the options, checked, and the look that they give a deck."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardgen.errors import UsageError
from cardgen.kit.offset import offset_doubts, read_offset
from cardgen.paper.colours import INK, parse_colour
from cardgen.paper.fonts import Fonts, standard_fonts
from cardgen.paper.layout import SheetSetup
from cardgen.paper.look import Look
from cardgen.paper.pen import Size
from cardgen.paper.sizes import CARD_SIZES, PAPERS, card_size_problem, parse_card_size
from cardgen.paper.symbols import SYMBOL_COUNT
from cardgen.parameters import Parameter, read_parameters
from cardgen.verify import Report
from cardgen.words import LANGUAGES, Catalog, Message

T = Catalog(__file__)

PARTS = ("cards", "answers", "rules", "extras", "board")
GROUP_SIZE = 4

PRINT_PARAMETERS = (
    Parameter("lang", str, T("help-lang"), choices=LANGUAGES),
    Parameter("paper", str, T("help-paper"), "a4", choices=tuple(PAPERS)),
    Parameter("sides", str, T("help-sides"), "single", choices=("single", "duplex", "fold")),
    Parameter("flip", str, T("help-flip"), "long", choices=("long", "short")),
    Parameter("offset", str, T("help-offset")),
    Parameter("ink", str, T("help-ink"), "colour", choices=("colour", "grey", "low")),
    Parameter("sets", int, T("help-sets"), bounds=(1, SYMBOL_COUNT)),
    Parameter("pupils", int, T("help-pupils"), bounds=(1, GROUP_SIZE * SYMBOL_COUNT)),
    Parameter("bleed", float, T("help-bleed"), 0.0, bounds=(0, 10)),
    Parameter("gap", float, T("help-gap"), 0.0, bounds=(0, 30)),
    Parameter("card_size", str, T("help-card-size", names=[*CARD_SIZES])),
    Parameter("no_hints", bool, T("help-no-hints"), False),
    Parameter("only", str, T("help-only"), choices=(*PARTS, "kit")),
    Parameter("font", str, T("help-font")),
)

_INK_SPELLINGS = {"color": "colour", "couleur": "colour", "gray": "grey", "gris": "grey"}


@dataclass(frozen=True)
class PrintOptions:
    """`lang` and `card_size` are None where the deck decides. `groups` is how many pupils share each set, if known."""

    sheet: SheetSetup
    fonts: Fonts
    lang: str | None
    card_size: Size | None
    ink: str
    hints: bool
    sets: int
    groups: tuple[int, ...]
    only: str | None
    offset_notes: list[Message]

    @property
    def grey(self) -> bool:
        return self.ink == "grey"

    def look(self, report: Report) -> Look:
        """These options first, then the deck's settings, then its game's habits."""
        settings, faces = report.deck.settings.values, report.game.faces if report.game else None
        size = self.card_size or parse_card_size(settings.get("card-size", ""))
        colour = parse_colour(settings.get("colour", ""))
        return Look(
            title=report.title,
            lang=self.lang or report.lang,
            colour=colour or (faces.COLOUR if faces else INK),
            card_size=size or (faces.CARD_SIZE if faces else CARD_SIZES["poker"]),
            ink=self.ink,
            hints=self.hints,
        )


def read_options(given: Mapping[str, object]) -> PrintOptions:
    ink = given.get("ink")
    values = read_parameters(PRINT_PARAMETERS, {**given, "ink": _INK_SPELLINGS.get(str(ink).lower(), ink)})
    card_size = parse_card_size(values["card_size"]) if values["card_size"] else None
    if values["card_size"] and not card_size:
        raise UsageError(card_size_problem(values["card_size"]))
    sets, groups = _sets_and_groups(values["sets"], values["pupils"])
    offset = read_offset(values["offset"]) if values["offset"] else (0.0, 0.0)
    return PrintOptions(
        sheet=SheetSetup(
            PAPERS[values["paper"]], values["sides"], values["flip"], offset, values["bleed"], values["gap"]
        ),
        fonts=Fonts(Path(values["font"])) if values["font"] else standard_fonts(),
        lang=values["lang"],
        card_size=card_size,
        ink=values["ink"],
        hints=not values["no_hints"],
        sets=sets,
        groups=groups,
        only=values["only"],
        offset_notes=offset_doubts(given.get("offset")),
    )


def look_for(report: Report, **options: object) -> Look:
    return read_options(options).look(report)


def _sets_and_groups(sets: int | None, pupils: int | None) -> tuple[int, tuple[int, ...]]:
    if pupils is None:
        return sets or 1, ()
    fewest, most = math.ceil(pupils / GROUP_SIZE), max(1, pupils // 2)
    if sets and not fewest <= sets <= most:
        raise UsageError(
            T("sets-against-pupils", sets=sets, pupils=pupils, fewest=fewest, most=min(most, SYMBOL_COUNT))
        )
    sets = sets or fewest
    return sets, tuple((pupils + index) // sets for index in reversed(range(sets)))
