from pathlib import Path

import numpy as np
import pytest
from printed import kit, pictures, texts

from cardgen.api import shipped_decks

READY = Path(__file__).parent.parent / "output" / "ready"
INKS = {"couleur": {}, "photocopieuse": {"ink": "grey"}}


@pytest.mark.parametrize("ink", INKS)
@pytest.mark.parametrize("deck", shipped_decks())
def test_the_ready_kits_are_what_cardgen_builds_today(deck, ink):
    """By what they show, since another version of a library may write the same pages in other bytes."""
    ready, fresh = (READY / f"{deck}-{ink}.pdf").read_bytes(), kit(deck, **INKS[ink])["kit.pdf"]
    assert texts(ready) == texts(fresh), "run `make ready`"
    for before, now in zip(pictures(ready), pictures(fresh), strict=True):
        assert np.abs(before.astype(int) - now).max() <= 16, "run `make ready`"
