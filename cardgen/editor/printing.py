"""What a draft gives, its game or a lesson's activity, to download or to look at a page at a time."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from cardgen import api
from cardgen.editor import limits
from cardgen.editor.drafts import Draft
from cardgen.editor.other_decks import OtherDeck, mixed_class
from cardgen.editor.saving import deck_of
from cardgen.errors import UsageError
from cardgen.kit.assembly import lay_out
from cardgen.kit.binding import LaidOut
from cardgen.kit.chapter import T as CHAPTER
from cardgen.kit.chapter import lay_out_chapter, read_chapter_order
from cardgen.kit.classroom import Tables
from cardgen.kit.document import Leaf
from cardgen.kit.handout import lay_out_handout, read_order
from cardgen.kit.options import PrintOptions, read_options
from cardgen.paper.svg import preview_svg
from cardgen.registry import ACTIVITIES, LESSONS
from cardgen.verify import Report
from cardgen.words import Catalog, Message

T = Catalog(__file__)
# The first page of each thing to make, and those being looked at.
_KEPT = len(ACTIVITIES) + 1


class Download(NamedTuple):
    """`title` says what it holds, and goes into its name."""

    title: Message
    content: Callable[[], bytes]
    suffix: str = "pdf"


@dataclass(frozen=True)
class Printout:
    """`leaves` are the pages of all its `files`, one after the other. Nothing is drawn until it is asked for."""

    files: Sequence[Download]
    leaves: Sequence[Leaf]
    notes: Sequence[Message]
    printing: PrintOptions
    summary: Message | None = None

    def preview(self, page: int) -> dict[str, object]:
        page = max(0, min(page, len(self.leaves) - 1))
        picture = preview_svg(self.leaves[page].page, self.printing.fonts, self.printing.grey)
        return {
            "image": f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}",
            "page": page,
            "pages": len(self.leaves),
            "notes": self.notes,
            "summary": self.summary,
            "parts": self._parts(),
            "files": [file.title for file in self.files],
        }

    def _parts(self) -> list[dict[str, object]]:
        """Where each starts."""
        names = [(leaf.title, leaf.table) for leaf in self.leaves]
        return [
            {"page": at, "title": T("part-of-table", part=title, number=table) if table else title}
            for at, (title, table) in enumerate(names)
            if at == 0 or names[at - 1] != (title, table)
        ]


def kit(
    draft: Draft, options: Mapping[str, object], others: Sequence[OtherDeck] = (), game: str | None = None
) -> Printout:
    """`others` are played at some of the class's tables."""
    return _kit(json.dumps(vars(draft)), json.dumps(options), tuple(others), game)


def lesson(draft: Draft, name: str, options: Mapping[str, object]) -> Printout:
    return _lesson(json.dumps(vars(draft)), name, json.dumps(options))


def chapter(draft: Draft, options: Mapping[str, object], lang: str) -> Printout:
    return _chapter(json.dumps(vars(draft)), json.dumps(options), lang)


def zipped_chapter(report: Report, options: Mapping[str, object], lang: str) -> Printout:
    """Its files are named in `lang`, the reader's."""
    order = read_chapter_order(options)
    _require_printable(len(report.played) * order.printing.sets)
    laid_out = lay_out_chapter(report, order, lang)

    def archive() -> bytes:
        with ZipFile(content := BytesIO(), "w") as zipped:
            for name, pdf in laid_out.kit().files.items():
                zipped.writestr(name, pdf)
        return content.getvalue()

    leaves = [
        Leaf(page, title, None, False)
        for title, _, parts in laid_out.files.values()
        for each in parts
        for page in each.pages
    ]
    return Printout([Download(CHAPTER("title"), archive, "zip")], leaves, laid_out.notes, order.printing)


def calibration(draft: Draft, options: Mapping[str, object]) -> bytes:
    """The sheet for this printer as it is now set, in the language of the kit. The deck need not be right."""
    return api.calibrate(deck_of(draft), **{name: options.get(name) for name in ("lang", "paper", "flip", "offset")})


# Keyed on the draft's whole content, so turning a page lays nothing out again and is never stale.
@lru_cache(maxsize=_KEPT)
def _kit(draft_json: str, options_json: str, others: tuple[OtherDeck, ...], game: str | None) -> Printout:
    printing, report = (
        read_options({"only": "kit", **json.loads(options_json)}),
        api.check(_report(draft_json), game=game),
    )
    tables = mixed_class(report, others, printing) if others else [Tables(report, printing.sets)]
    _require_printable(sum(len(each.report.played) * each.count for each in tables))
    layout = lay_out(tables if others else report, printing)
    title = T("mixed-class", holds=layout.label) if others else layout.label
    return Printout([Download(title, layout.pdf)], layout.leaves, layout.notes, printing, layout.summary)


@lru_cache(maxsize=_KEPT)
def _lesson(draft_json: str, name: str, options_json: str) -> Printout:
    order = read_order(LESSONS[name], json.loads(options_json))
    binder, made = lay_out_handout(_report(draft_json), order)
    parts = {f"{stem}.pdf": LaidOut(part, part.pages()) for stem, (part,) in made.parts.items()}
    files = [Download(each.part.title, partial(binder.file, file, [each])) for file, each in parts.items()]
    leaves = [Leaf(page, each.part.title, None, False) for each in parts.values() for page in each.pages]
    return Printout(files, leaves, made.notes, order.printing)


@lru_cache(maxsize=2)
def _chapter(draft_json: str, options_json: str, lang: str) -> Printout:
    return zipped_chapter(_report(draft_json), json.loads(options_json), lang)


def _require_printable(cards: int) -> None:
    if cards > limits.PRINTED_CARDS:
        raise UsageError(T("too-much-to-print", count=cards, limit=limits.PRINTED_CARDS))


@lru_cache(maxsize=1)
def _report(draft_json: str) -> Report:
    return api.check(deck_of(Draft(**json.loads(draft_json))))
