"""output/ready/ is what `make ready` writes today, and a teacher can find their way in it."""

import re
import runpy
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from printed import assert_same_pages

from cardgen.shelf import shelf

ROOT = Path(__file__).resolve().parent.parent
READY = ROOT / "output" / "ready"
KEPT = {path for path in READY.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def fresh():
    return runpy.run_path(str(ROOT / "docs" / "ready.py"))["contents"]()


def assert_same(suffix, kept, made):
    """By what they show, since another version of a library may write the same thing in other bytes."""
    if suffix == ".pdf":
        assert_same_pages(kept, made)
    elif suffix == ".png":
        one, other = (np.array(Image.open(BytesIO(each)).convert("RGBa"), int) for each in (kept, made))
        assert one.shape == other.shape
        assert np.abs(one - other).max() <= 32
    else:
        assert kept.decode() == made.decode()


def test_no_file_is_missing_and_none_is_stray(fresh):
    assert {path for path in fresh if READY in path.parents} == KEPT, "run `make ready`"


def test_no_file_is_stale(fresh):
    for path, made in fresh.items():
        try:
            assert_same(path.suffix, path.read_bytes(), made)
        except AssertionError:
            pytest.fail(f"{path.relative_to(ROOT)} is stale: run `make ready`", pytrace=False)


def test_the_folder_is_under_5_mb():
    assert sum(path.stat().st_size for path in KEPT) < 5_000_000


@pytest.mark.parametrize("name", ["README.md", "index.html"])
def test_an_index_leads_to_every_file_in_the_order_of_the_folders(name):
    targets = re.findall(r'(?:href|src)="(.+?)"', (READY / name).read_text(encoding="utf-8"))
    linked = [(READY / target).resolve() for target in targets]
    assert all(path.is_file() for path in linked)
    assert set(linked) >= {path for path in KEPT if path.parent != READY}
    folders = [path.parent for path in linked if READY in path.parents]
    assert folders == sorted(folders)


def test_each_deck_has_a_kit_and_a_picture_under_its_year():
    for deck in shelf():
        assert sorted(path.suffix for path in READY.glob(f"*/{deck.name}.*")) == [".pdf", ".png"]
    filed = {path.stem: path.parent.name for path in READY.glob("*/*")}
    expected = {"perimaire-3x3": "1-CM1", "perimaire-diago": "2-CM2", "pikpoly": "4-5e", "thales-3e": "6-3e"}
    assert filed.items() >= expected.items()
