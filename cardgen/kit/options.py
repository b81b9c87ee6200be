"""How a kit is to be printed: the options, checked, and the look that they give a deck."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random

from cardgen.activities.edition import Edition
from cardgen.cards.card import Card
from cardgen.decks.switches import is_on
from cardgen.errors import UsageError
from cardgen.geometry.figure import Topic
from cardgen.kit.offset import offset_doubts, read_offset
from cardgen.paper.brand import PLAIN
from cardgen.paper.colours import INK, parse_colour
from cardgen.paper.fonts import Fonts, standard_fonts
from cardgen.paper.layout import SheetSetup
from cardgen.paper.look import Look
from cardgen.paper.pen import Size
from cardgen.paper.sizes import CARD_SIZES, PAPERS, card_size_problem, parse_card_size
from cardgen.paper.symbols import SYMBOL_COUNT
from cardgen.parameters import Parameter, read_parameters
from cardgen.registry import GAMES
from cardgen.verify import Report
from cardgen.words import LANGUAGES, Catalog, Message, render

T = Catalog(__file__)

PARTS = tuple(dict.fromkeys(name for game in GAMES.values() for name in game.part_names))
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
    Parameter("first_set", int, T("help-first-set"), bounds=(1, SYMBOL_COUNT)),
    Parameter("large_print", int, T("help-large-print"), bounds=(1, SYMBOL_COUNT)),
    Parameter("economy", bool, T("help-economy"), False),
    Parameter("board_paper", str, T("help-board-paper"), choices=tuple(PAPERS)),
    Parameter("bleed", float, T("help-bleed"), 0.0, bounds=(0, 10)),
    Parameter("gap", float, T("help-gap"), 0.0, bounds=(0, 30)),
    Parameter("card_size", str, T("help-card-size", names=[*CARD_SIZES])),
    Parameter("no_hints", bool, T("help-no-hints"), False),
    Parameter("only", str, T("help-only"), choices=(*PARTS, "kit"), many=True),
    Parameter("font", str, T("help-font")),
)

_INK_SPELLINGS = {"color": "colour", "couleur": "colour", "gray": "grey", "gris": "grey"}


@dataclass(frozen=True)
class PrintOptions:
    """`lang` and `card_size` are None where the deck decides. `groups` is how many pupils share each set, if known.

    A kit that is `for_class` has a plan, and a copy of each part for each set. `only` is empty for every file.
    `large_table` is the number of the table that gets large print, or 0.
    """

    sheet: SheetSetup
    fonts: Fonts
    lang: str | None
    card_size: Size | None
    ink: str
    hints: bool
    sets: int
    groups: tuple[int, ...]
    for_class: bool
    first_symbol: int
    large_table: int
    economy: bool
    board_paper: Size | None
    only: tuple[str, ...]
    sets_given: bool
    offset_notes: list[Message]

    @property
    def grey(self) -> bool:
        return self.ink == "grey"

    @property
    def is_whole(self) -> bool:
        return not self.only or "kit" in self.only

    @property
    def to_play(self) -> bool:
        """Whether the deck must be playable. The solutions alone need only right figures."""
        return set(self.only) != {"solutions"}

    def symbol(self, rank: int) -> int:
        """That of the set which comes so many after the first. Past the last symbol, they start again."""
        return (self.first_symbol + rank) % SYMBOL_COUNT

    def for_tables(self, count: int, lang: str) -> "PrintOptions":
        """For a class of so many tables, whatever their decks, all in one language."""
        pupils = sum(self.groups)
        if self.sets_given and self.sets != count:
            raise UsageError(T("sets-against-tables", sets=self.sets, tables=count))
        if pupils and count not in _set_counts(pupils):
            fewest, most = _set_counts(pupils)[0], _set_counts(pupils)[-1]
            raise UsageError(T("tables-against-pupils", tables=count, pupils=pupils, fewest=fewest, most=most))
        return replace(self, sets=count, groups=_groups(pupils, count), for_class=True, lang=self.lang or lang)

    def look(self, report: Report) -> Look:
        """These options first, then the deck's settings, then its game's habits."""
        settings, activity = report.deck.settings, report.game
        size = self.card_size or (
            _economy_size(report) if self.economy else parse_card_size(settings.text("card-size"))
        )
        colour = parse_colour(settings.text("colour"))
        return Look(
            title=report.title_in(self.lang or report.lang),
            lang=self.lang or report.lang,
            colour=colour or (activity.colour if activity else INK),
            card_size=size or (activity.size_for(report.cards) if activity else CARD_SIZES["poker"]),
            ink=self.ink,
            hints=self.hints,
            colour_hints=is_on(settings.text("colour-hints")),
            game=render(activity.label, self.lang or report.lang) if activity else "",
            brand=activity.brand if activity else PLAIN,
            school=settings.text("school"),
            author=settings.text("author"),
            instructions=settings.text("instructions"),
            house_rules=(*settings.texts("house-rules"),),
        )

    def edition(self, report: Report) -> Edition:
        """Raises `DeckError` if the report has an error."""
        game, look = report.verified_game(), self.look(report)
        guide = cache(partial(report.family.guide, report.deck, report.cards, look))
        return Edition(
            report.cards,
            game.engine,
            game.briefing,
            guide,
            partial(_more, report),
            partial(_twins, report),
            look,
            self.fonts,
            self.sheet,
            self.sets,
            self.groups,
            economy=self.economy,
            board_paper=self.board_paper,
            chapter=report.deck.wording("chapter", look.lang),
            played=report.played,
        )


def read_options(given: Mapping[str, object]) -> PrintOptions:
    ink = given.get("ink")
    values = read_parameters(PRINT_PARAMETERS, {**given, "ink": _INK_SPELLINGS.get(str(ink).lower(), ink)})
    card_size = parse_card_size(values.text("card_size")) if values.text("card_size") else None
    if values.text("card_size") and not card_size:
        raise UsageError(card_size_problem(values.text("card_size")))
    sets, groups = _sets_and_groups(values.whole("sets"), values.whole("pupils"))
    offset = read_offset(values.text("offset")) if values.text("offset") else (0.0, 0.0)
    return PrintOptions(
        sheet=SheetSetup(
            PAPERS[values.text("paper")],
            values.text("sides"),
            values.text("flip"),
            offset,
            values.number("bleed"),
            values.number("gap"),
        ),
        fonts=Fonts(Path(values.text("font"))) if values.text("font") else standard_fonts(),
        lang=values.text("lang") or None,
        card_size=card_size,
        ink=values.text("ink"),
        hints=not values.switch("no_hints"),
        sets=sets,
        groups=groups,
        for_class=any(values.whole(name) for name in ("sets", "pupils", "first_set")),
        first_symbol=max(values.whole("first_set") - 1, 0),
        large_table=values.whole("large_print"),
        economy=values.switch("economy"),
        board_paper=PAPERS.get(values.text("board_paper")),
        only=values.choices("only"),
        sets_given=bool(values.whole("sets")),
        offset_notes=offset_doubts(given.get("offset")),
    )


def look_for(report: Report, **options: object) -> Look:
    return read_options(options).look(report)


def _economy_size(report: Report) -> Size | None:
    """The smallest of its game's sizes on which every figure still reads, unless the deck's own is smaller."""
    if report.game is None:
        return None
    activity = report.game
    own = parse_card_size(report.deck.settings.text("card-size")) or activity.card_size
    smaller = (size for size in activity.economy_sizes if math.prod(size) < math.prod(own))
    return next((size for size in smaller if not activity.too_small(report.cards, size)), own)


def _sets_and_groups(sets: int, pupils: int) -> tuple[int, tuple[int, ...]]:
    if not pupils:
        return sets or 1, ()
    counts = _set_counts(pupils)
    if sets and sets not in counts:
        raise UsageError(T("sets-against-pupils", sets=sets, pupils=pupils, fewest=counts[0], most=counts[-1]))
    return sets or counts[0], _groups(pupils, sets or counts[0])


def _set_counts(pupils: int) -> range:
    return range(math.ceil(pupils / GROUP_SIZE), min(max(1, pupils // 2), SYMBOL_COUNT) + 1)


def _groups(pupils: int, sets: int) -> tuple[int, ...]:
    return tuple((pupils + index) // sets for index in reversed(range(sets))) if pupils else ()


def _more(report: Report, question: Topic, count: int, rng: Random) -> Sequence[Card]:
    from cardgen.cards.rechecking import recheck
    from cardgen.generators.decks import more

    cards = more(report.family, report.deck, report.cards, question, count, rng)
    recheck(cards, report.lang)
    return cards


def _twins(report: Report, model: Card, rng: Random) -> Iterator[Card]:
    from cardgen.cards.rechecking import recheck
    from cardgen.generators.twins import twins

    own = {each.code for each in report.diagnostics if each.index == model.index}
    for twin in twins(report.family, report.deck, model, rng, own):
        recheck([twin.card], report.lang)
        yield twin.card
