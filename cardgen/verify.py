"""From a deck as written to a report: what each card really is, and every problem."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.activities.activity import Game
from cardgen.cards.card import Card, is_construction
from cardgen.cards.families import FAMILIES, Family
from cardgen.cards.grading import above_level
from cardgen.decks import limits
from cardgen.decks.copies import bad_copies, copies_of
from cardgen.decks.diagnostics import Diagnostic, Severity
from cardgen.decks.model import Deck, Record
from cardgen.errors import CardgenError
from cardgen.games import game_for
from cardgen.geometry.levels import SCHOOL_YEARS, Level
from cardgen.paper.colours import NAMED_COLOURS, parse_colour
from cardgen.paper.fonts import Fonts, standard_fonts
from cardgen.paper.pen import Size
from cardgen.paper.scripts import needs_shaping
from cardgen.paper.sizes import card_size_problem, parse_card_size
from cardgen.play.protocol import Finding
from cardgen.words import Catalog, Text, excerpt, render

T = Catalog(__file__)
UNPRINTABLE = ("missing-glyph", "unsupported-script")


@dataclass(frozen=True)
class Report:
    """A checked deck. `cards` holds what was computed, not what was declared; `game` is None if it is unknown.

    `on_play` are those of the `diagnostics` that are about its game, and not about the truth of its figures.
    """

    deck: Deck
    game: Game | None
    cards: Sequence[Card]
    diagnostics: list[Diagnostic]
    on_play: Sequence[Diagnostic] = ()

    @property
    def family(self) -> Family:
        """That of a deck that has a `game`."""
        return FAMILIES[self.deck.family or ""]

    @property
    def ok(self) -> bool:
        return not _has_error(self.diagnostics)

    @property
    def title(self) -> str:
        return self.title_in(self.lang)

    def title_in(self, lang: str) -> str:
        """The deck's own, after the name of its game if that is not the one that it was titled for."""
        own = self.deck.wording("title", lang)
        if self.game is None:
            return own or self.deck.name
        game = render(self.game.label, lang)
        return f"{game} · {own}" if own and self.game.name != self.deck.game else own or game

    @property
    def lang(self) -> str:
        return self.deck.settings.text("language", "fr")

    @property
    def played(self) -> Sequence[Card]:
        """Each of `cards` that a game can use, as many times as it has copies."""
        return _with_copies(self.deck, self.cards)

    def understood(self, card: Card) -> Sequence[Text]:
        """The card's figure, then each of its givens as it was read. Nothing if it is drawn, and not worded."""
        return self.family.understood(self.deck, card) if self.game else ()

    def to_json(self, lang: str = "en") -> dict[str, object]:
        return {
            "deck": self.deck.name,
            "game": self.game and self.game.name,
            "ok": self.ok,
            "cards": [card.to_json(lang) for card in self.cards],
            "diagnostics": [diagnostic.to_json(lang) for diagnostic in self.diagnostics],
        }

    def of_figures(self) -> "Report":
        """The report for work that needs right figures, whether or not they make a playable deck."""
        # With no card at all there is nothing to work on, which the game's check has said.
        dropped = set(map(id, self.on_play)) if self.cards else set()
        return replace(self, diagnostics=[each for each in self.diagnostics if id(each) not in dropped], on_play=())

    def verified_game(self) -> Game:
        """The deck's game, for work that only a deck with no error may be given."""
        if not self.ok or self.game is None:
            raise DeckError(self)
        return self.game

    def game_to_play(self) -> Game:
        """The same, for work that needs cards to play with."""
        game = self.verified_game()
        if self.cards and not self.played:
            raise CardgenError(T("only-constructions"))
        return game


class DeckError(CardgenError):
    """The deck has errors, which `report` lists."""

    def __init__(self, report: Report) -> None:
        count = sum(diagnostic.severity is Severity.ERROR for diagnostic in report.diagnostics)
        super().__init__(T("deck-has-errors", name=report.deck.name, count=count))
        self.report = report


def verify(
    deck: Deck, *, play: bool = False, level: Level | None = None, played_as: str | None = None, twice: bool = True
) -> Report:
    """Unless told otherwise, it checks right cards `twice`, and raises `OwnFaultError` if the two checks disagree.

    It raises `UsageError` if the deck's questions do not allow the game that it is to be `played_as`.
    """
    if deck.family is None:
        return Report(deck, None, [], list(deck.diagnostics))
    game = game_for(deck, FAMILIES[deck.family], played_as)
    cards, faults = FAMILIES[deck.family].judge(deck)
    found = [
        *deck.diagnostics,
        *_bad_settings(deck.settings),
        *_repeated_ids(deck),
        *bad_copies(deck),
        *faults,
        *above_level(deck, cards, level),
        *unprintable_texts(deck, cards, standard_fonts(), Severity.WARNING),
    ]
    found.sort(key=lambda diagnostic: (diagnostic.place.line or 0, diagnostic.index or 0))
    if twice and not _has_error(found):
        from cardgen.cards.rechecking import recheck  # sympy is slow to load, and a stroke in the editor does without

        recheck(cards, deck.lang)
    return for_game(Report(deck, game, cards, found), game, play=play)


def for_game(report: Report, game: Game, *, play: bool = False) -> Report:
    """The same judged cards, with what this game has to say of them in place of what another said."""
    deck, cards, dropped = report.deck, report.cards, set(map(id, report.on_play))
    found = [each for each in report.diagnostics if id(each) not in dropped]
    # With a card unread, what the rest lack says nothing about the deck.
    is_whole = len(cards) == len(deck.cards) and not _has_error([*deck.diagnostics, *bad_copies(deck)])
    played = _with_copies(deck, cards) if is_whole else cards
    drawn = [card for card in cards if is_construction(card)]
    on_play = [*_located(game.playability(played), deck)] if is_whole and (played or not drawn) else []
    if drawn:
        key = "only-constructions" if len(drawn) == len(cards) else "constructions-left-out"
        note = T(key, count=len(drawn), ids=[excerpt(card.id) for card in drawn])
        on_play.append(Diagnostic(Severity.NOTE, "not-played", note))
    if play and played and game.has_engine and not _has_error([*found, *on_play]):
        from cardgen.play.trial import trial

        on_play += _located(trial(game.engine(), played), deck)
    on_play += _located(
        game.too_small([card for card in cards if not is_construction(card)], card_size_of(deck, game, cards)), deck
    )
    return Report(deck, game, cards, found + on_play, on_play)


def card_size_of(deck: Deck, game: Game, cards: Sequence[Card]) -> Size:
    return parse_card_size(deck.settings.text("card-size")) or game.size_for(cards)


def unprintable_texts(deck: Deck, cards: Iterable[Card], fonts: Fonts, severity: Severity) -> Iterator[Diagnostic]:
    """A diagnostic for each printed text with a character that the fonts lack, or that no font would set right."""
    settings = deck.settings
    printed = map(
        settings.text, ("title", "english-title", "chapter", "english-chapter", "school", "author", "instructions")
    )
    texts = [(settings, text) for text in (*printed, *settings.texts("house-rules"), *settings.names("names").values())]
    texts += [(deck.cards[card.index], text) for card in cards for text in (card.id, *card.texts)]
    for record, text in texts:
        if any(map(needs_shaping, text)):
            message = T("unsupported-script", text=excerpt(text))
            yield record.problem("unsupported-script", message, *_whereabouts(record, text), severity=severity)
        elif missing := fonts.missing(text):
            names = [f"{char} (U+{ord(char):04X} {unicodedata.name(char, '')})" for char in missing[:5]]
            message = T("missing-glyph", text=excerpt(text), characters=names)
            yield record.problem("missing-glyph", message, *_whereabouts(record, text), severity=severity)


def _whereabouts(record: Record, text: str) -> tuple[str | None, int | None]:
    """The field that holds a text, and its position there."""
    for name, value in record.values.items():
        items = [value] if isinstance(value, str) else [*value.values()] if isinstance(value, dict) else [*value]
        if text in items:
            return name, items.index(text)
    return None, None


def _with_copies(deck: Deck, cards: Sequence[Card]) -> list[Card]:
    played = (card for card in cards if not is_construction(card))
    return [each for card in played for each in [card] * copies_of(deck.cards[card.index])]


def _has_error(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)


def _bad_settings(settings: Record) -> Iterator[Diagnostic]:
    size, colour = settings.text("card-size"), settings.text("colour")
    if size and not parse_card_size(size):
        yield settings.problem("bad-setting", card_size_problem(size), "card-size")
    if colour and not parse_colour(colour):
        message = T("bad-colour", text=excerpt(colour), names=["/".join(dict.fromkeys(each)) for each in NAMED_COLOURS])
        yield settings.problem("bad-setting", message, "colour")
    if (level := settings.text("level")) and not Level.named(level):
        message = T("bad-level", text=excerpt(level), codes=[each.code for each in SCHOOL_YEARS])
        yield settings.problem("bad-setting", message, "level")
    for name in ("school", "author"):
        if len(text := settings.text(name)) > limits.CREDIT_LENGTH:
            yield settings.problem("bad-setting", T("long-credit", text=excerpt(text), most=limits.CREDIT_LENGTH), name)


def _repeated_ids(deck: Deck) -> Iterator[Diagnostic]:
    first_with: dict[str, Record] = {}
    for record in deck.cards:
        first = first_with.setdefault(record.id, record)
        if first is not record and record.id:
            place = first.place_of("id")
            # The lines of a deck that is in no file, such as one being edited, are none that its author can see.
            if place.cell or (place.line and deck.path):
                message = T("duplicate-id-at", id=record.id, where=place.cell or T("line", number=place.line))
            else:
                message = T("duplicate-id", id=record.id, rank=(first.index or 0) + 1)
            yield record.problem("duplicate-id", message, "id")


def _located(findings: Iterable[Finding], deck: Deck) -> Iterator[Diagnostic]:
    # The copies of a card have the same faults.
    distinct = {(each.index, each.message.key) if each.index is not None else each: each for each in findings}
    for finding in distinct.values():
        severity = Severity(finding.severity)
        if finding.index is None:
            yield Diagnostic(severity, finding.code, finding.message)
        else:
            yield deck.cards[finding.index].problem(finding.code, finding.message, severity=severity)
