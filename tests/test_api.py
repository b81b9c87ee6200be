import re
from pathlib import Path

import cardgen

PAGE = (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_documented_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert (tmp_path / "output" / "perimaire-diago" / "cards.pdf").is_file()


def test_every_public_name_exists_and_is_documented():
    for name in cardgen.__all__:
        assert getattr(cardgen, name).__doc__
        assert f"`{name}" in PAGE
