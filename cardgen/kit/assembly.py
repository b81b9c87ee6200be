"""Puts the parts of a kit together, from a deck that has been verified."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

from cardgen.activities.activity import Made
from cardgen.activities.advice import groups_note
from cardgen.activities.edition import Edition
from cardgen.decks.diagnostics import Severity
from cardgen.errors import UsageError
from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.classroom import Seat, Share, Tables, disguised, in_one_class, one_for_each_deck
from cardgen.kit.document import KitLayout
from cardgen.kit.options import PrintOptions
from cardgen.paper.layout import tighter
from cardgen.paper.sheets import left_over
from cardgen.paper.sizes import CARD_SIZES
from cardgen.parameters import Arguments
from cardgen.verify import UNPRINTABLE, Report, card_size_of, unprintable_texts
from cardgen.words import Catalog, Message

T = Catalog(__file__)


@dataclass(frozen=True)
class Kit:
    """`files` holds each PDF by its name, `paths` those that were written, and `notes` what the teacher should know.

    `to_json(lang)` says what is printed in the files.
    """

    files: dict[str, bytes] = field(repr=False)
    notes: list[Message]
    paths: list[Path] = field(default_factory=list)
    to_json: Callable[[str], Mapping[str, object]] = field(kw_only=True, repr=False)


def printable(report: Report, options: PrintOptions) -> Report:
    """The report for printing these parts with these fonts, where a text that they cannot set is an error."""
    report = report if options.to_play else report.of_figures()
    others = [diagnostic for diagnostic in report.diagnostics if diagnostic.code not in UNPRINTABLE]
    return replace(
        report, diagnostics=[*others, *unprintable_texts(report.deck, report.cards, options.fonts, Severity.ERROR)]
    )


def kit_name(source: Report | Sequence[Tables]) -> str:
    return source.deck.name if isinstance(source, Report) else "class"


def make_kit(source: Report | Sequence[Tables], options: PrintOptions) -> Kit:
    layout = lay_out(source, options)
    notes = layout.notes + [layout.summary] * bool(layout.tables)
    return Kit(layout.files(), notes, to_json=partial(_to_json, source, layout.shares))


def _to_json(source: Report | Sequence[Tables], shares: Sequence[Share], lang: str) -> dict[str, object]:
    """A mixed class has an object for each of its `decks`, and a `game` only if they all play the same."""
    decks = [
        {"deck": share.report.deck.name, "game": share.report.verified_game().name, **share.made.to_json(lang)}
        for share in one_for_each_deck(shares)
    ]
    if isinstance(source, Report):
        return decks[0]
    game, *others = {deck["game"] for deck in decks}
    return {"deck": kit_name(source), "game": None if others else game, "decks": decks}


def lay_out(source: Report | Sequence[Tables], options: PrintOptions) -> KitLayout:
    """The kit of one deck, or of a class whose tables play different decks. Raises `DeckError`."""
    if isinstance(source, Report):
        seated = [(source, _seats(options))]
    else:
        options = options.for_tables(sum(each.count for each in source), source[0].report.lang)
        seated = _by_deck(in_one_class(source), _seats(options))
    if options.large_table > options.sets * options.for_class:
        key = "no-such-table" if options.for_class else "large-needs-class"
        raise UsageError(T(key, table=options.large_table, tables=options.sets))
    notes = [*options.offset_notes] if options.sheet.sides == "duplex" else []
    shares = [
        _share(report, at_tables, printing, not isinstance(source, Report), notes)
        for report, seats in seated
        for at_tables, printing in _by_size(seats, options)
    ]
    for name in options.only:
        if name != "kit" and not any(name in share.files for share in shares):
            game = seated[0][0].verified_game()
            raise UsageError(T("no-box" if name in game.part_names else "no-board", title=game.label))
    edition = shares[0].edition
    if len(seated) > 1:
        games = " · ".join(dict.fromkeys(edition.look.say(report.verified_game().label) for report, _ in seated))
        edition = replace(edition, look=replace(edition.look, title=games))
    notes = [*{note.render("en"): note for note in notes}.values()]
    layout = KitLayout(shares, Binder(edition, kit_name(source)), options, notes)
    if options.groups and layout.tables == options.sets:
        notes.insert(0, groups_note(options.groups))
    return layout


def _seats(options: PrintOptions) -> list[Seat]:
    pupils = options.groups or [None] * options.sets * options.for_class
    return [Seat(at + 1, options.symbol(at), count) for at, count in enumerate(pupils)]


def _by_deck(tables: Sequence[Tables], seats: Sequence[Seat]) -> list[tuple[Report, list[Seat]]]:
    """A deck that is named twice is laid out once."""
    seated: dict[int, tuple[Report, list[Seat]]] = {}
    free = iter(seats)
    for each in tables:
        seated.setdefault(id(each.report), (each.report, []))[1].extend(islice(free, each.count))
    return [*seated.values()]


def _by_size(seats: list[Seat], options: PrintOptions) -> list[tuple[list[Seat], PrintOptions]]:
    """The tables in ordinary print, then the one in large print."""
    large = [seat for seat in seats if seat.number == options.large_table]
    others = [seat for seat in seats if seat not in large]
    enlarged = [(large, replace(options, card_size=CARD_SIZES["large"]))] if large else []
    return enlarged if large and not others else [(others, options), *enlarged]


def _on_fewest_sheets(report: Report, options: PrintOptions) -> tuple[Edition, Made, list[Message]]:
    """Cards are a little smaller if that saves a nearly empty sheet, unless their size was asked for."""
    game, edition = report.game_to_play(), options.edition(report).to_play()
    made, usual = game.make(edition, Arguments()), edition.look.card_size
    if not (count := sum(part.pieces for part in made.parts.get("cards", ()))):
        return edition, made, []
    size, left = tighter(usual, count, options.sheet), left_over(count, usual, options.sheet)[0]
    if size is None or game.too_small(edition.cards, size):
        return edition, made, [T("lone-cards", count=left)]
    if options.card_size or report.deck.settings.text("card-size"):
        return edition, made, [T("lone-cards-at-this-size", count=left, **size._asdict())]
    edition = replace(edition, look=replace(edition.look, card_size=size))
    return edition, game.make(edition, Arguments()), [T("tightened", count=left, **size._asdict())]


def _share(report: Report, seats: list[Seat], options: PrintOptions, is_mixed: bool, notes: list[Message]) -> Share:
    """A part that this deck cannot have is left out, with one more of `notes`, unless it was asked for by name."""
    given, report = report, printable(report, options)
    edition, made, on_sheets = _on_fewest_sheets(report, options)
    game, own = report.verified_game(), made.parts
    notes += [*made.notes, *(each.message for each in report.diagnostics if each.code == "not-played")]
    shown = game.make(disguised(edition, report), Arguments()).parts if is_mixed else own
    files: dict[str, list[LaidOut]] = {}
    for name in own:
        for ours, theirs in zip(own[name], shown[name], strict=True):
            part = ours if ours.for_teacher else theirs
            if not options.only or name in options.only or (options.is_whole and not part.apart):
                try:
                    pages = part.pages()
                except UsageError as refusal:
                    if name in options.only or not part.optional:
                        raise
                    notes.append(refusal.message)
                else:
                    files.setdefault(name, []).append(LaidOut(part, pages))
    notes += on_sheets * ("cards" in files)
    if "cards" in files and edition.look.card_size != card_size_of(report.deck, game, report.cards):
        notes += [finding.message for finding in game.too_small(edition.cards, edition.look.card_size)]
    return Share(given, edition, files, seats, made)
