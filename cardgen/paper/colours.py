"""Colours, as red, green and blue from 0 to 1."""

import re
from typing import NamedTuple

from cardgen.words import fold


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def from_hex(cls, text: str) -> "Colour":
        return cls(*(channel / 255 for channel in bytes.fromhex(text.removeprefix("#"))))

    @property
    def hex(self) -> str:
        return "#" + bytes(round(channel * 255) for channel in self).hex()

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def greyed(self) -> "Colour":
        return Colour(self.lightness, self.lightness, self.lightness)

    def tint(self, strength: float) -> "Colour":
        """This colour thinned with white: 1 keeps it, 0 is white."""
        red, green, blue = self
        return Colour(1 - (1 - red) * strength, 1 - (1 - green) * strength, 1 - (1 - blue) * strength)

    def darkened_to(self, lightness: float) -> "Colour":
        """The same hue, dark enough to be read and photocopied."""
        factor = min(1.0, lightness / max(self.lightness, 1e-6))
        return Colour(self.red * factor, self.green * factor, self.blue * factor)


WHITE = Colour(1, 1, 1)
BLACK = Colour(0, 0, 0)
INK = Colour(0.1, 0.1, 0.1)
SOFT_INK = Colour(0.33, 0.33, 0.33)
NIGHT = Colour(0.15, 0.11, 0.27)
RULE = Colour(0.7, 0.7, 0.7)

NAMED_COLOURS = {
    ("purple", "violet"): "#6b46a8",
    ("blue", "bleu"): "#1f6fc0",
    ("teal", "turquoise"): "#0b8a8a",
    ("green", "vert"): "#2f8f3c",
    ("yellow", "jaune"): "#e0a800",
    ("orange", "orange"): "#e2700f",
    ("red", "rouge"): "#cf2e2e",
    ("pink", "rose"): "#d6408f",
    ("brown", "marron"): "#8a5526",
    ("grey", "gris"): "#666666",
    ("black", "noir"): "#1a1a1a",
}


def parse_colour(text: str) -> Colour | None:
    """An English or French name, or `#rrggbb`. A colour too pale to show a figure is darkened."""
    name = fold(text).replace("gray", "grey")
    code = next((code for names, code in NAMED_COLOURS.items() if name in names), text.strip())
    return Colour.from_hex(code).darkened_to(0.7) if re.fullmatch("#?[0-9a-fA-F]{6}", code) else None
