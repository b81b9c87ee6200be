"""What every drawing of one kit has in common."""

from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.paper.brand import PLAIN, Brand
from cardgen.paper.colours import INK, Colour
from cardgen.paper.pen import Size
from cardgen.words import render


@dataclass(frozen=True)
class Look:
    """`ink` is colour, grey or low. With grey the pen greys every colour; with low, drawings leave areas unfilled.

    With `hints`, an answer lists its cards; with `colour_hints`, a card's number also has its answer's colour.
    `full_size` promises that a millimetre drawn is a millimetre on paper, which no reduced card or booklet can.
    Unless it `asks`, a figure leaves its question, and any givens in words, to the page that it is on.
    A `lettered` figure names its points even if its card does not, and one with `cuts` shows how its area is parted.
    In `large_print`, labels are level and all of one size, and nothing is hatched.
    `game` is the name that the logo spells, in the style of the `brand`.
    The fields after these are the teacher's own words, which print as typed.
    """

    title: str
    lang: str
    colour: Colour
    card_size: Size
    ink: str = "colour"
    hints: bool = True
    colour_hints: bool = False
    full_size: bool = False
    asks: bool = True
    lettered: bool = False
    cuts: bool = False
    large_print: bool = False
    game: str = ""
    brand: Brand = PLAIN
    school: str = ""
    author: str = ""
    instructions: str = ""
    house_rules: tuple[str, ...] = ()

    @property
    def credits(self) -> str:
        """The school and the author on one line, or nothing."""
        return " · ".join(filter(None, (self.school, self.author))).replace("\n", " ")

    @cached_property
    def accent(self) -> Colour:
        """The deck's colour, dark enough for text and lines."""
        return self.legible(self.colour)

    @property
    def is_hatched(self) -> bool:
        """Whether a region is hatched, since a photocopier would drop its tint."""
        return self.ink != "colour" and not self.large_print

    def pictured_at(self, card_size: Size) -> "Look":
        """For a picture of a card, which has its usual shape whatever size it is printed at."""
        return replace(self, card_size=card_size, full_size=False)

    def legible(self, colour: Colour) -> Colour:
        return INK if self.ink == "grey" else colour.darkened_to(0.48)

    def wash(self, strength: float, colour: Colour | None = None) -> Colour | None:
        """A tint to fill an area with, or None where ink is to be saved."""
        return None if self.ink == "low" else (colour or self.colour).tint(strength)

    def say(self, text: object, spec: str = "") -> str:
        return render(text, self.lang, spec)
