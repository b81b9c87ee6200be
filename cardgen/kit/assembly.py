"""Puts the parts of a kit together, from a deck that has been verified."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.activities.advice import groups_note
from cardgen.decks.diagnostics import Severity
from cardgen.errors import UsageError
from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.options import PARTS, PrintOptions
from cardgen.paper.pen import Page
from cardgen.verify import Report, card_size_of, missing_glyphs
from cardgen.words import Catalog, Message

T = Catalog(__file__)


@dataclass(frozen=True)
class Kit:
    """`files` holds each PDF by its name, `paths` those that were written, and `notes` what the teacher should know."""

    files: dict[str, bytes] = field(repr=False)
    notes: list[Message]
    paths: list[Path] = field(default_factory=list)


def printable(report: Report, options: PrintOptions) -> Report:
    """The report for printing with these fonts, where a character that they lack is an error."""
    others = [diagnostic for diagnostic in report.diagnostics if diagnostic.code != "missing-glyph"]
    return replace(
        report, diagnostics=[*others, *missing_glyphs(report.deck, report.cards, options.fonts, Severity.ERROR)]
    )


def make_kit(report: Report, options: PrintOptions) -> Kit:
    binder, parts, notes = _lay_out(report, options)
    files = {} if options.only == "kit" else {f"{name}.pdf": binder.pdf([part]) for name, part in parts.items()}
    if options.only not in PARTS:
        files["kit.pdf"] = binder.pdf(binder.bound(parts.values()))
    return Kit(files, notes)


def kit_pages(report: Report, options: PrintOptions) -> tuple[list[Page], list[Message]]:
    """The pages of kit.pdf, or of the only part asked for, and the kit's notes. Nothing is drawn yet."""
    binder, parts, notes = _lay_out(report, options)
    bound = parts.values() if options.only in PARTS else binder.bound(parts.values())
    return [page for part in bound for page in part.pages], notes


def _lay_out(report: Report, options: PrintOptions) -> tuple[Binder, dict[str, LaidOut], list[Message]]:
    """A part that this deck cannot have is left out with a note, unless it is the only one asked for."""
    report = printable(report, options)
    game, edition = report.verified_game(), options.edition(report)
    parts = game.activity.parts(edition)
    if options.only in PARTS:
        if options.only not in parts:
            raise UsageError(T("no-board", title=game.title))
        parts = {options.only: parts[options.only]}
    elif options.only == "kit":
        parts = {name: part for name, part in parts.items() if not part.apart}
    notes = [groups_note(options.groups)] if options.groups else []
    if options.sheet.sides == "duplex":
        notes += options.offset_notes
    if "cards" in parts and edition.look.card_size != card_size_of(report.deck, game):
        notes += [finding.message for finding in game.activity.too_small(report.cards, edition.look.card_size)]
    laid_out = {}
    for name, part in parts.items():
        try:
            laid_out[name] = LaidOut(part, part.pages())
        except UsageError as refusal:
            if len(parts) == 1 or not part.optional:
                raise
            notes.append(refusal.message)
    return Binder(edition), laid_out, notes
