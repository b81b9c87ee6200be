"""A draft's kit, to download or to look at a page at a time."""

import base64
import json
from collections.abc import Mapping
from functools import lru_cache

from cardgen import api
from cardgen.editor import limits
from cardgen.editor.drafts import Draft
from cardgen.editor.saving import deck_of
from cardgen.errors import UsageError
from cardgen.kit.assembly import kit_pages, make_kit
from cardgen.kit.options import PrintOptions, read_options
from cardgen.paper.pen import Page
from cardgen.paper.svg import preview_svg
from cardgen.verify import Report
from cardgen.words import Catalog, Message

T = Catalog(__file__)


def kit(draft: Draft, options: Mapping[str, object]) -> tuple[bytes, list[Message]]:
    """One PDF, and what the teacher should know of it."""
    built = make_kit(*_job(draft, options))
    (content,) = built.files.values()
    return content, built.notes


def calibration(draft: Draft, options: Mapping[str, object]) -> bytes:
    """The sheet for this printer as it is now set, in the language of the kit. The deck need not be right."""
    return api.calibrate(deck_of(draft), **{name: options.get(name) for name in ("lang", "paper", "flip", "offset")})


def preview(draft: Draft, options: Mapping[str, object], page: int) -> dict[str, object]:
    pages, notes, printing = _pages(json.dumps(vars(draft)), json.dumps(options))
    page = max(0, min(page, len(pages) - 1))
    picture = base64.b64encode(preview_svg(pages[page], printing.fonts, printing.grey).encode()).decode()
    return {"image": f"data:image/svg+xml;base64,{picture}", "page": page, "pages": len(pages), "notes": notes}


# Keyed on the draft's whole content, so turning a page lays nothing out again and is never stale.
@lru_cache(maxsize=2)
def _pages(draft_json: str, options_json: str) -> tuple[list[Page], list[Message], PrintOptions]:
    report, printing = _job(Draft(**json.loads(draft_json)), json.loads(options_json))
    return *kit_pages(report, printing), printing


def _job(draft: Draft, options: Mapping[str, object]) -> tuple[Report, PrintOptions]:
    deck, printing = deck_of(draft), read_options({"only": "kit", **options})
    count = len(deck.cards) * printing.sets
    if count > limits.PRINTED_CARDS:
        raise UsageError(T("too-much-to-print", count=count, limit=limits.PRINTED_CARDS))
    return api.check(deck), printing
