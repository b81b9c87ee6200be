"""A kit that is laid out but not drawn: its files, and the one document that a preview or a download shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.kit.binding import Binder, LaidOut
from cardgen.kit.classroom import Share, copies
from cardgen.kit.options import PARTS, PrintOptions
from cardgen.kit.plan import with_plan
from cardgen.kit.runs import in_runs, sheets_needed
from cardgen.paper.pen import Page
from cardgen.words import Catalog, Message

T = Catalog(__file__)


class Leaf(NamedTuple):
    """A page, with the title of its part. `table` counts from 1, and is None if the page comes once."""

    page: Page
    title: Message
    table: int | None
    blank: bool


@dataclass(frozen=True)
class KitLayout:
    """Its document is kit.pdf, or else the parts that were asked for, one after the other."""

    shares: Sequence[Share]
    binder: Binder
    options: PrintOptions
    notes: list[Message]

    def files(self) -> dict[str, bytes]:
        names = [name for name in self._names if not self.options.only or name in self.options.only]
        files = {f"{name}.pdf": self.binder.file(f"{name}.pdf", copies(self.shares, [name])) for name in names}
        return files | {"kit.pdf": self.pdf()} if self.options.is_whole else files

    def pdf(self) -> bytes:
        is_whole = self.options.is_whole or len(self._names) > 1
        return self.binder.file("kit.pdf" if is_whole else f"{self._names[0]}.pdf", self.document, is_whole)

    @property
    def leaves(self) -> list[Leaf]:
        return [
            Leaf(page, each.part.title, each.table, index in each.blanks)
            for each in self.document
            for index, page in enumerate(each.pages)
        ]

    @property
    def tables(self) -> int:
        """How many get a copy of something in the document: none if it is for no class, or for the teacher alone."""
        return len({each.table for each in self.document if each.table})

    @property
    def summary(self) -> Message:
        pages = sum(len(each.pages) for each in self.document)
        sheets = sheets_needed(self.document, self.binder.is_two_sided(self.document))
        return T("summary", sets=self.tables or 1, pages=pages, sheets=sheets)

    @property
    def stem(self) -> str:
        """What the document holds, for a file's name."""
        return "-".join(self.label.render("en").split())

    @property
    def label(self) -> Message:
        words = [T(f"file-{name}") for name in (["kit"] if self.options.is_whole else self._names)]
        words += [T("file-tables", count=self.tables)] * bool(self.tables)
        words += [T("file-economy")] * self.options.economy
        words += [T("file-large-print")] * all(share.edition.large_print for share in self.shares)
        return T("file-words", words=words)

    @property
    def _names(self) -> list[str]:
        return [name for name in PARTS if any(name in share.files for share in self.shares)]

    @cached_property
    def document(self) -> list[LaidOut]:
        if not self.options.is_whole:
            return self.binder.bound([each for name in self._names for each in copies(self.shares, [name])])
        parts = [each for each in copies(self.shares, self._names) if not each.part.apart]
        if not self.options.for_class:
            return self.binder.bound(parts)
        return with_plan(in_runs(parts, self.options.sheet.paper), self.shares, self.binder)
