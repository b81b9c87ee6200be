"""A draft's kit, to download or to look at a page at a time."""

import base64
import json
from collections.abc import Mapping
from contextlib import closing
from functools import lru_cache
from io import BytesIO

import pypdfium2

from cardgen import api
from cardgen.editor import limits
from cardgen.editor.drafts import Draft
from cardgen.editor.saving import deck_of
from cardgen.errors import UsageError
from cardgen.kit.options import read_options
from cardgen.words import Catalog, Message

T = Catalog(__file__)
_PREVIEW_PIXELS = 1300


def kit(draft: Draft, options: Mapping[str, object]) -> tuple[bytes, list[Message]]:
    """One PDF, and what the teacher should know of it."""
    return _kit(json.dumps(vars(draft)), json.dumps({"only": "kit", **options}))


def calibration(draft: Draft, options: Mapping[str, object]) -> bytes:
    """The sheet for this printer as it is now set, in the language of the kit. The deck need not be right."""
    printer = {name: options.get(name) for name in ("paper", "flip", "offset")}
    return api.calibrate(lang=options.get("lang") or api.check(deck_of(draft)).lang, **printer)


def preview(draft: Draft, options: Mapping[str, object], page: int) -> dict[str, object]:
    content, notes = kit(draft, options)
    picture = BytesIO()
    with closing(pypdfium2.PdfDocument(content)) as document:
        pages = len(document)
        page = max(0, min(page, pages - 1))
        sheet = document[page]
        sheet.render(scale=_PREVIEW_PIXELS / max(sheet.get_size())).to_pil().save(picture, "PNG", compress_level=3)
    image = "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()
    return {"image": image, "page": page, "pages": pages, "notes": notes}


# Keyed on the draft's whole content, so turning a page or downloading costs nothing and is never stale.
@lru_cache(maxsize=2)
def _kit(draft_json: str, options_json: str) -> tuple[bytes, list[Message]]:
    deck, options = deck_of(Draft(**json.loads(draft_json))), json.loads(options_json)
    count = len(deck.cards) * read_options(options).sets
    if count > limits.PRINTED_CARDS:
        raise UsageError(T("too-much-to-print", count=count, limit=limits.PRINTED_CARDS))
    built = api.build(deck, None, **options)
    (content,) = built.files.values()
    return content, built.notes
