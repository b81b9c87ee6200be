"""Storage in a browser. A user's deck has its file name for a place, and is downloaded each time it is written."""

import time
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NotRequired, TypedDict

from cardgen import api
from cardgen.words import Catalog

_DRAFT, _DECK, _READY = "draft/", "deck/", "ready/"


class KeptText(TypedDict):
    """`unsaved` is true of a draft whose work no file holds."""

    text: str
    time: float
    unsaved: NotRequired[bool]


class BrowserStorage:
    """Works on a copy of what the browser keeps. Writes are only noted, for the page to keep or to drop."""

    news = Catalog(__file__, "hosting")

    def __init__(self) -> None:
        self.writes: dict[str, KeptText | None] = {}
        self._copy: dict[str, KeptText | None] = {}

    def begin(self, changes: Mapping[str, KeptText | None]) -> None:
        """Forget the last request's writes. Those that were kept come back among `changes`."""
        self.writes = {}
        self._copy |= changes

    def written_drafts(self) -> dict[str, KeptText]:
        return _under(_DRAFT, self.writes)

    def draft_times(self) -> dict[str, float]:
        return {draft_id: kept["time"] for draft_id, kept in _under(_DRAFT, self._copy | self.writes).items()}

    def read_draft(self, draft_id: str) -> bytes | None:
        return self._read(_DRAFT + draft_id)

    def write_draft(self, draft_id: str, content: bytes) -> None:
        self._write(_DRAFT + draft_id, content)

    def delete_draft(self, draft_id: str) -> None:
        self.writes[_DRAFT + draft_id] = None

    def ready_decks(self) -> dict[str, str]:
        return {name: _READY + path.name for name, path in api.shipped_decks().items()}

    def own_decks(self, also: Iterable[str]) -> list[str]:
        decks = _under(_DECK, self._copy | self.writes)
        return sorted(decks, key=lambda place: (-decks[place]["time"], place))

    def filename(self, place: str) -> str:
        return place.removeprefix(_READY)

    def read_deck(self, place: str) -> bytes | None:
        ready = {_READY + path.name: path for path in api.shipped_decks().values()}
        return ready[place].read_bytes() if place in ready else self._read(_DECK + place)

    def replace_deck(self, place: str, content: bytes) -> None:
        self._write(_DECK + place, content)

    def add_deck(self, stem: str, content: bytes) -> str:
        places = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        place = next(place for place in places if self._read(_DECK + place) is None)
        self._write(_DECK + place, content)
        return place

    def delete_deck(self, place: str) -> None:
        self.writes[_DECK + place] = None

    def _read(self, key: str) -> bytes | None:
        kept = self.writes.get(key, self._copy.get(key))
        return kept["text"].encode() if kept else None

    def _write(self, key: str, content: bytes) -> None:
        self.writes[key] = KeptText(text=content.decode(), time=time.time())


def _under(prefix: str, records: Mapping[str, KeptText | None]) -> dict[str, KeptText]:
    return {key.removeprefix(prefix): kept for key, kept in records.items() if kept and key.startswith(prefix)}
