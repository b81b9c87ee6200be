"""Work in progress, kept in the user's data folder so that it outlives the page and the server."""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict
from uuid import uuid4

import click

from cardgen.files import write_file

_SPARE_DAYS = 30


class EditedCard(TypedDict):
    """`key` follows a card as it moves, and `origin` is its position in the draft's source, unless it is new."""

    key: str
    origin: int | None
    fields: dict[str, Any]


class EditedDeck(TypedDict):
    settings: dict[str, Any]
    cards: list[EditedCard]


def new_id() -> str:
    return uuid4().hex


@dataclass
class Draft:
    """A deck being edited.

    `source` is the YAML text that it started from, if any. It never changes, so origins outlast saves and undos.
    `path` is the file last read or written, `digest` and `saved` what that file held then, and `in_place` whether
    saving may replace it. `stamp` names the version of `deck` that a page last sent. `notices` are what was said,
    in each language, of a spreadsheet or a generated deck when it was opened.
    """

    name: str
    game: str
    deck: EditedDeck
    source: str | None = None
    path: str | None = None
    digest: str | None = None
    saved: EditedDeck | None = None
    in_place: bool = False
    stamp: str = ""
    notices: list[dict[str, Any]] = field(default_factory=list)
    id: str = field(default_factory=new_id)

    @property
    def unsaved(self) -> bool:
        return self.deck != self.saved


class Drafts:
    """One file a draft, read afresh each time, since two editors may be running."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or Path(os.environ.get("CARDGEN_HOME") or click.get_app_dir("cardgen")) / "drafts"

    def get(self, draft_id: str) -> Draft | None:
        if not re.fullmatch("[0-9a-f]{32}", draft_id):
            return None
        try:
            return Draft(**json.loads(self._path(draft_id).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def newest_first(self) -> list[Draft]:
        paths = sorted(self._folder.glob("*.json"), key=modified, reverse=True)
        return [draft for path in paths if (draft := self.get(path.stem))]

    def put(self, draft: Draft) -> Draft:
        write_file(self._path(draft.id), json.dumps(vars(draft)).encode(), replace=True)
        return draft

    def discard(self, draft: Draft) -> None:
        self._path(draft.id).unlink(missing_ok=True)

    def tidy(self) -> None:
        """Forget old drafts that hold nothing but what a file holds. Unsaved work is kept for ever."""
        for draft in self.newest_first():
            if not draft.unsaved and time.time() - modified(self._path(draft.id)) > _SPARE_DAYS * 86_400:
                with suppress(OSError):
                    self.discard(draft)

    def _path(self, draft_id: str) -> Path:
        return self._folder / f"{draft_id}.json"


def modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
