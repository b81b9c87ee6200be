"""Work in progress, kept so that it outlives the page and the server."""

import hashlib
import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NotRequired, TypedDict
from uuid import uuid4

from cardgen.editor.storage import Storage

_SPARE_DAYS = 30


class EditedCard(TypedDict):
    """`key` follows a card as it moves, and `origin` is its position in the draft's source, unless it is new."""

    key: str
    origin: int | None
    fields: dict[str, Any]


class EditedDeck(TypedDict):
    """`source` takes the place of the draft's once the file's text is mended. It is undone with the rest."""

    settings: dict[str, Any]
    cards: list[EditedCard]
    source: NotRequired[str]


class Sighting(TypedDict):
    """A deck's file as it was when read or written: the digests of its bytes, and of the deck that they held.

    `in_place` says whether saving may replace it.
    """

    place: str | None
    digest: str | None
    held: str | None
    in_place: bool


NO_FILE = Sighting(place=None, digest=None, held=None, in_place=False)


def new_id() -> str:
    return uuid4().hex


def digest_of(content: bytes | EditedDeck) -> str:
    data = content if isinstance(content, bytes) else json.dumps(content, sort_keys=True).encode()
    return hashlib.sha256(data).hexdigest()


@dataclass(frozen=True)
class Draft:
    """A deck being edited.

    `source` is the YAML text that it started from, if any. It never changes, so origins outlast saves and undos.
    `sightings` has its file as opened, then after each save. `stamp` names the version of `deck` that a tab last sent.
    `notices` are what was said, in each language, of a spreadsheet or a generated deck when it was opened.
    """

    name: str
    game: str
    """The usual game of its family, which names its panel. Its settings may name another."""
    deck: EditedDeck
    source: str | None = None
    sightings: list[Sighting] = field(default_factory=lambda: [NO_FILE])
    stamp: str = ""
    discarded: bool = False
    notices: list[dict[str, Any]] = field(default_factory=list)
    id: str = field(default_factory=new_id)

    @property
    def text(self) -> str | None:
        """The YAML that the cards' origins refer to."""
        return self.deck.get("source", self.source)

    @property
    def file(self) -> Sighting:
        return self.sightings[-1]

    @property
    def own_place(self) -> str | None:
        """The file that saving replaces, if any."""
        return self.file["place"] if self.file["in_place"] else None

    @property
    def saves(self) -> int:
        return len(self.sightings) - 1

    @property
    def unsaved(self) -> bool:
        return not self.discarded and digest_of(self.deck) != self.file["held"]


class Drafts:
    """Each is read afresh every time, since two editors may be running."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, draft_id: str) -> Draft | None:
        content = self._storage.read_draft(draft_id) if re.fullmatch("[0-9a-f]{32}", draft_id) else None
        try:
            return Draft(**_upgraded(json.loads(content))) if content else None
        except (ValueError, TypeError, KeyError):
            return None

    def newest_first(self) -> list[Draft]:
        times = self._storage.draft_times()
        found = map(self.get, sorted(times, key=times.__getitem__, reverse=True))
        return [draft for draft in found if draft and not draft.discarded]

    def put(self, draft: Draft) -> Draft:
        self._storage.write_draft(draft.id, json.dumps(vars(draft)).encode())
        return draft

    def discard(self, draft: Draft) -> None:
        """The work goes. Its source and its file stay known, for any tab that still shows it."""
        self.put(replace(draft, deck=EditedDeck(settings={}, cards=[]), discarded=True))

    def tidy(self) -> None:
        """Forget old drafts that hold nothing but what a file holds. Unsaved work is kept for ever."""
        for draft_id, written in self._storage.draft_times().items():
            if time.time() - written > _SPARE_DAYS * 86_400 and (draft := self.get(draft_id)) and not draft.unsaved:
                self._storage.delete_draft(draft_id)


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """A draft of the first format knows only the latest state of its file."""
    if "sightings" in stored:
        return stored
    kept = {**stored}
    place, digest, saved, in_place = (kept.pop(name) for name in ("path", "digest", "saved", "in_place"))
    latest = Sighting(place=place, digest=digest, held=saved and digest_of(saved), in_place=in_place)
    # If it was ever changed it may have been saved, and a tab that was left behind has not seen that.
    unknown = Sighting(place=place, digest=None, held=None, in_place=in_place)
    return {**kept, "sightings": [unknown, latest] if kept["stamp"] else [latest]}


def title_of(settings: Mapping[str, object], lang: str = "") -> str:
    """In the deck's own language, unless another is asked."""
    english = settings.get("english-title") if (lang or settings.get("language")) == "en" else None
    return str(english or settings.get("title") or "")
