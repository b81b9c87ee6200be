"""Puts the parts of a kit together, from a deck that has been verified."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from cardgen.decks.diagnostics import Severity
from cardgen.errors import UsageError
from cardgen.games.game import Edition
from cardgen.kit.advice import groups_note, printing_advice
from cardgen.kit.options import PARTS, PrintOptions
from cardgen.paper.blocks import Bullets, Heading, Title
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.flow import Block, PageBreak, paginate
from cardgen.paper.pdf import render_pdf
from cardgen.paper.pen import Page, Pen, Size
from cardgen.paper.pieces import Piece
from cardgen.paper.sheets import card_sheets
from cardgen.paper.text import Type, write
from cardgen.paper.tuckbox import box_pages
from cardgen.verify import Report, missing_glyphs
from cardgen.words import Catalog, Message

T = Catalog(__file__)

# Of a laminated card, or of one made of two sheets glued together.
_CARD_THICKNESS = 0.45
_PRINTED_ON_BOTH_SIDES = ("cards", "answers", "rules")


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
    maker = _Maker(printable(report, options), options)
    parts = maker.parts()
    files = {} if options.only == "kit" else {f"{part}.pdf": maker.pdf({part: pages}) for part, pages in parts.items()}
    if options.only not in PARTS:
        files["kit.pdf"] = maker.pdf(maker.bound(parts))
    return Kit(files, maker.notes)


def kit_pages(report: Report, options: PrintOptions) -> tuple[list[Page], list[Message]]:
    """The pages of kit.pdf, or of the only part asked for, and the kit's notes. Nothing is drawn yet."""
    maker = _Maker(printable(report, options), options)
    parts = maker.parts() if options.only in PARTS else maker.bound(maker.parts())
    return [page for pages in parts.values() for page in pages], maker.notes


class _Maker:
    """Each of `PARTS` is a property that gives its pages."""

    def __init__(self, report: Report, options: PrintOptions) -> None:
        self.game, self.options, self.look = report.verified_game(), options, options.look(report)
        self.edition = Edition(report.cards, self.look, options.sheet.paper)
        self.notes = [groups_note(options.groups)] if options.groups else []
        if options.sheet.sides == "duplex":
            self.notes += options.offset_notes
        self.board_left_out = False

    def parts(self) -> dict[str, list[Page]]:
        wanted = (self.options.only,) if self.options.only in PARTS else PARTS
        parts = {part: pages for part in wanted if (pages := getattr(self, part))}
        if not parts:
            raise UsageError(self.notes[-1] if self.board_left_out else T("no-board", title=self.game.schema.title))
        return parts

    @cached_property
    def _pieces(self) -> list[Piece]:
        return self.game.faces.pieces(self.edition)

    @property
    def cards(self) -> list[Page]:
        return card_sheets(self._pieces, self.options.sets, self.look, self.options.sheet)

    @property
    def answers(self) -> list[Page]:
        return self._paginate(self.game.booklet.answers(self.edition), "answers")

    @property
    def rules(self) -> list[Page]:
        booklet = self.game.booklet
        advice = [*printing_advice(self.options, self.look.card_size, bool(self.board))]
        for_the_teacher: list[Block] = [
            PageBreak(),
            Title(T("for-the-teacher"), self.look.title),
            *booklet.teacher_notes(self.edition),
            Heading(T("print-and-cut")),
            Bullets(advice),
        ]
        return self._paginate([*booklet.rules(self.edition), *for_the_teacher], "rules")

    @property
    def extras(self) -> list[Page]:
        cards, look = self.edition.cards, self.look
        cover = partial(self.game.faces.draw_face, card=cards[0], look=look)
        thickness = _CARD_THICKNESS * len(self._pieces)
        boxes = box_pages(look, self.edition.paper, thickness, look.say(T("box-contents")), cover, self.options.sets)
        return boxes + self._paginate(self.game.booklet.extras(self.edition), "extras")

    @cached_property
    def board(self) -> list[Page]:
        try:
            return self.game.faces.board(self.edition)
        except UsageError as too_long:
            self.notes.append(too_long.message)
            self.board_left_out = True
            return []

    def pdf(self, parts: Mapping[str, list[Page]]) -> bytes:
        named = {self._name(part): pages for part, pages in parts.items()}
        title = self.look.title if len(named) > 1 else f"{self.look.title} – {next(iter(named))}"
        options = self.options
        flip = options.sheet.flip if options.sheet.sides == "duplex" and "cards" in parts else None
        return render_pdf(named, options.fonts, title=title, lang=self.look.lang, grey=options.grey, flip=flip)

    def bound(self, parts: dict[str, list[Page]]) -> dict[str, list[Page]]:
        """For a two-sided printer: each part starts a sheet, and what gets cut or glued has nothing behind it."""
        if self.options.sheet.sides != "duplex":
            return parts
        return {
            part: pages + [self._blank(pages[-1].size)] * (len(pages) % 2)
            if part in _PRINTED_ON_BOTH_SIDES
            else [side for page in pages for side in (page, self._blank(page.size))]
            for part, pages in parts.items()
        }

    def _blank(self, size: Size) -> Page:
        def draw(pen: Pen) -> None:
            write(pen, size.width / 2, 10, self.look.say(T("left-blank")), Type(7, SOFT_INK, align="centre"))

        return Page(size, draw)

    def _name(self, part: str) -> str:
        return self.look.say(T(f"part-{part}"))

    def _paginate(self, blocks: list[Block], part: str) -> list[Page]:
        return paginate(blocks, self.edition.paper, self.look, self.options.fonts, self._name(part))
