"""The cells of an xlsx file that hold an error, or a formula with no saved result. calamine reads both as empty."""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from cardgen.decks.workbook_size import cell_position

_SUSPECT = re.compile(rb"""\bt=["']e["']|<(?:\w+:)?f[ >]""")
_WORKBOOK, _RELATIONS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"


def uncomputed_cells(content: bytes) -> Iterator[tuple[str, int, int, str]]:
    """Each one's sheet, row and column from 1, and what it shows. The archive's size must have been checked."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = set(archive.namelist())
        if not {_WORKBOOK, _RELATIONS} <= members:
            return
        targets = {link.get("Id"): link.get("Target", "") for link in ElementTree.fromstring(archive.read(_RELATIONS))}
        for sheet in ElementTree.fromstring(archive.read(_WORKBOOK)).iterfind("{*}sheets/{*}sheet"):
            target = targets.pop(next((value for key, value in sheet.items() if key.endswith("}id")), None), "")
            member = target[1:] if target.startswith("/") else f"xl/{target}"
            if member in members and _SUSPECT.search(xml := archive.read(member)):
                yield from ((sheet.get("name", ""), *cell) for cell in _in_sheet(xml))
            members.discard(member)


def _in_sheet(xml: bytes) -> Iterator[tuple[int, int, str]]:
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}c") and (position := cell_position(element.get("r", ""))):
            kind, value, formula = element.get("t"), element.findtext("{*}v"), element.findtext("{*}f")
            if kind == "e":
                yield *position, value or "#N/A"
            elif formula is not None and not value and kind != "str":
                yield *position, f"={formula}"
        elif element.tag.endswith("}row"):
            element.clear()
