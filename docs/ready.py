"""Rebuilds what the README links to and shows: the ready kits, and the picture of real cards."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

import cardgen
from cardgen.files import write_files
from cardgen.shelf import shipped_decks

ROOT = Path(__file__).parent.parent
INKS = {"couleur": "colour", "photocopieuse": "grey"}
PICTURED = [
    [("pikpoly", "5"), ("pikpoly", "12")],
    [("pikpoly", "8"), ("pikpoly", "17")],
    [("perimaire-3x3", "J")],
    [("perimaire-4x4", "7")],
    [("perimaire-diago", "1")],
]
HEIGHT, GAP = 400, 16


def kits() -> dict[Path, bytes]:
    return {
        ROOT / "output" / "ready" / f"{deck}-{name}.pdf": cardgen.build(deck, None, ink=ink).files["kit.pdf"]
        for deck in shipped_decks()
        for name, ink in INKS.items()
    }


def picture() -> bytes:
    canvas, left = Image.new("RGBA", (len(PICTURED) * HEIGHT, HEIGHT)), 0
    for column in PICTURED:
        height = (HEIGHT + GAP) // len(column) - GAP
        for row, (deck, card) in enumerate(column):
            face = Image.open(BytesIO(cardgen.draw(deck, card, format="png")))
            corners = Image.new("L", face.size)
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), radius=40, fill=255)
            face.putalpha(corners)
            face.thumbnail((HEIGHT, height), Image.Resampling.LANCZOS)
            canvas.paste(face, (left, row * (height + GAP)))
        left += face.width + GAP
    output = BytesIO()
    canvas.crop((0, 0, left - GAP, HEIGHT)).save(output, "PNG", optimize=True)
    return output.getvalue()


if __name__ == "__main__":
    write_files({**kits(), ROOT / "docs" / "images" / "cards.png": picture()})
