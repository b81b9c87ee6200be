"""A mixed class: the decks that some tables play in place of the open one."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen import api
from cardgen.decks import parse_deck
from cardgen.editor import library, saving
from cardgen.editor.drafts import Drafts
from cardgen.editor.storage import Storage
from cardgen.errors import UsageError
from cardgen.games import SCHEMAS
from cardgen.kit.assembly import printable
from cardgen.kit.classroom import Tables
from cardgen.kit.options import PrintOptions
from cardgen.verify import Report
from cardgen.words import Catalog, excerpt

T = Catalog(__file__)


class OtherDeck(NamedTuple):
    filename: str
    content: bytes
    tables: int


def find(address: str, tables: int, storage: Storage) -> OtherDeck:
    """`address` is `shipped/NAME`, `files/KEY` or `drafts/ID`, from the home page's lists."""
    shelf, _, key = address.partition("/")
    if shelf == "drafts" and (draft := Drafts(storage).get(key)) and not draft.discarded:
        return OtherDeck(f"{saving.file_stem(draft)}.yaml", saving.file_content(draft), tables)
    places = storage.ready_decks() if shelf == "shipped" else library.own_files(storage) if shelf == "files" else {}
    if key in places and (content := storage.read_deck(places[key])) is not None:
        return OtherDeck(storage.filename(places[key]), content, tables)
    raise UsageError(T("other-deck-gone"))


def mixed_class(report: Report, others: Sequence[OtherDeck], printing: PrintOptions) -> list[Tables]:
    """The open deck goes to the tables that are left."""
    taken = sum(other.tables for other in others)
    if not printing.for_class:
        raise UsageError(T("mixed-needs-pupils"))
    if taken >= printing.sets:
        raise UsageError(T("no-table-left", tables=printing.sets, taken=taken))
    reports = {other.content: _verified(other, printing) for other in others}
    return [Tables(report, printing.sets - taken), *(Tables(reports[each.content], each.tables) for each in others)]


def _verified(other: OtherDeck, printing: PrintOptions) -> Report:
    report = printable(api.check(parse_deck(other.content, other.filename, SCHEMAS)), printing)
    if not report.ok:
        raise UsageError(T("other-deck-faulty", title=excerpt(report.title)))
    return report
