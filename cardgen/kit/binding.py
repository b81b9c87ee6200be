"""Parts, once they are pages, bound into a PDF."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.activities.activity import Edition, Part
from cardgen.paper.colours import SOFT_INK
from cardgen.paper.pdf import render_pdf
from cardgen.paper.pen import Page, Pen, Size
from cardgen.paper.text import Type, write
from cardgen.words import Catalog

T = Catalog(__file__)


class LaidOut(NamedTuple):
    part: Part
    pages: list[Page]


@dataclass(frozen=True)
class Binder:
    edition: Edition

    def pdf(self, parts: Sequence[LaidOut]) -> bytes:
        look, sheet = self.edition.look, self.edition.sheet
        named = {look.say(part.title): pages for part, pages in parts}
        title = look.title if len(named) > 1 else f"{look.title} – {next(iter(named))}"
        flip = sheet.flip if sheet.sides == "duplex" and any(part.has_backs for part, _ in parts) else None
        return render_pdf(named, self.edition.fonts, title=title, lang=look.lang, grey=look.ink == "grey", flip=flip)

    def bound(self, parts: Iterable[LaidOut]) -> list[LaidOut]:
        """Those of kit.pdf. If two-sided, each starts a sheet, and what gets cut or glued has nothing behind it."""
        parts = [each for each in parts if not each.part.apart]
        if self.edition.sheet.sides != "duplex":
            return parts
        return [LaidOut(part, self._on_whole_sheets(pages, part.two_sided)) for part, pages in parts]

    def _on_whole_sheets(self, pages: list[Page], two_sided: bool) -> list[Page]:
        if two_sided:
            return pages + [self._blank(pages[-1].size)] * (len(pages) % 2)
        return [side for page in pages for side in (page, self._blank(page.size))]

    def _blank(self, size: Size) -> Page:
        def draw(pen: Pen) -> None:
            write(pen, size.width / 2, 10, self.edition.look.say(T("left-blank")), Type(7, SOFT_INK, align="centre"))

        return Page(size, draw)
