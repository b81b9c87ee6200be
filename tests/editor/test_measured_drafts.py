"""The editor opens, judges and saves a deck with dimensions."""

from editor_client import Tab

from cardgen import api
from cardgen.editor.opening import open_file

DECK = """game: perimaire
cards:
  - {id: 1, shape: disc, measures: [radius = 5 cm], area: ≈ 78.5}
  - {id: 2, outline: [[0, 0], [7.5, 0], half-circle, [7.5, 4], [0, 4]]}
"""


def test_arcs_and_measures_survive_an_edit(client, storage, folder):
    path = folder / "measured.yaml"
    path.write_text(DECK, encoding="utf-8")
    tab = Tab(client, open_file(str(path), storage).id)
    tab.deck["cards"][0]["fields"]["measures"] = ["radius = 4 cm"]
    tab.deck["cards"][1]["fields"]["outline"][0] = ["1", "0"]
    tab.send()
    assert "16π" in tab.verdict(0)["problems"][0]["message"]
    tab.save()
    assert "[7.5, 0], half-circle, [7.5, 4]" in path.read_text(encoding="utf-8")
    assert [str(card.area) for card in api.check(path).cards] == ["16π", "28+2π"]
