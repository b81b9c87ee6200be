"""What the editor does to a teacher's own file, and says of it, in a real browser."""

from editor_browser import settle, square
from playwright.sync_api import expect

COMMENTED = """\
# Pour jeudi
jeu: Périmaire
grille: 3
cartes:
  - numéro: 1  # le domino
    figure: |
      ##.
      ...
      ...

  # plus difficile
  - numéro: 2
    figure: |
      ###
      #..
      ...
"""


def test_saving_changes_one_row_of_a_commented_french_deck(page, start, folder):
    path = folder / "jeudi.yaml"
    path.write_text(COMMENTED, encoding="utf-8")
    page.goto(start("jeudi.yaml").url)
    square(page, 0, 2).click()
    expect(page.locator("dd.area")).to_have_text("3")
    settle(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".status")).to_have_text("Saved")
    assert path.read_text(encoding="utf-8") == COMMENTED.replace("##.\n", "###\n")


def test_a_repeated_label_in_a_csv_cites_no_line_of_yaml(page, start, folder):
    (folder / "twice.csv").write_text("Numéro;Figure\nA;#\nB;##\nB;###\n", encoding="utf-8")
    page.goto(start("twice.csv").url)
    page.get_by_role("option", name="Card B, with an error").last.click()
    expect(page.get_by_text("already has the label B")).to_contain_text("in position 2 of the deck")
