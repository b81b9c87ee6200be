"""What the routes share while the server runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from flask import abort, current_app

from cardgen.editor.drafts import Draft, Drafts
from cardgen.editor.inputs import language
from cardgen.editor.review import Review


@dataclass
class Desk:
    """`folder` is where copies are saved, and `printer` the print options to start from.

    `pictures` holds those of each draft's latest review.
    """

    folder: Path
    drafts: Drafts
    printer: Mapping[str, object]
    pictures: dict[str, dict[str, Callable[[], bytes]]] = field(default_factory=dict)

    def draft(self, draft_id: str) -> Draft:
        return self.drafts.get(draft_id) or abort(404)

    def review(self, draft: Draft) -> dict[str, object]:
        review = Review(draft, language())
        self.pictures[draft.id] = review.pictures
        return review.to_json()


def desk() -> Desk:
    current: Desk = current_app.extensions["desk"]
    return current
