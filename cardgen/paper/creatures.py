"""Drawing a character. Its right half is in shade, as if it were folded down the middle."""

from functools import partial

from cardgen.paper.bestiary import Creature
from cardgen.paper.colours import NIGHT, WHITE, Colour
from cardgen.paper.lettering import corners
from cardgen.paper.look import Look
from cardgen.paper.pen import Pen, Point, Style, circle

_TONES = {"cream": "#fff3cf", "rose": "#ffa3b8", "gold": "#ffcf33", "coral": "#ff7a45", "sky": "#5cc8ff"}


def draw_creature(pen: Pen, creature: Creature, centre: Point, radius: float, look: Look, lean: float = 0) -> None:
    with pen.placed(*centre, lean, radius / 10):
        pen.stamp((creature, look.ink), partial(_draw, creature=creature, ink=look.ink))


def draw_mascot(pen: Pen, centre: Point, radius: float, look: Look, lean: float = 0) -> None:
    """The first of the game's characters, if it has any."""
    for creature in look.brand.cast[:1]:
        draw_creature(pen, creature, centre, radius, look, lean)


def _draw(pen: Pen, creature: Creature, ink: str) -> None:
    own = Colour.from_hex(creature.colour)
    tones = {name: Colour.from_hex(code) for name, code in _TONES.items()}
    tones |= {"main": own, "dark": own.darkened_to(0.8 * own.lightness), "white": WHITE, "ink": NIGHT}
    facets = [_unfolded(facet) for facet in creature.facets]
    if ink != "low":
        # A white edge lifts it off any ground.
        pen.path([shape for _, shapes, _ in facets for shape in shapes], Style(WHITE, 1.7))
    outline = Style(own.darkened_to(0.35), 0.3) if ink == "low" else Style(NIGHT, 0.42)
    for tone, shapes, shaded in facets:
        fill = tones[tone] if tone == "ink" or ink == "colour" else WHITE if ink == "low" else tones[tone].tint(0.6)
        pen.path(shapes, Style(fill=fill))
        if ink != "low":
            pen.path([shaded], Style(fill=fill.darkened_to(0.9 * fill.lightness)))
        pen.path(shapes, outline)
    x, y, radius = creature.eye
    pen.path([circle((side, y), radius) for side in (-x, x)], outline._replace(fill=WHITE))
    pen.path([circle((side + 0.2 * radius, y - 0.1), 0.56 * radius) for side in (-x, x)], Style(fill=NIGHT))
    pen.path([circle((side + 0.4 * radius, y + 0.2 * radius), 0.2 * radius) for side in (-x, x)], Style(fill=WHITE))


def _unfolded(facet: str) -> tuple[str, list[list[Point]], list[Point]]:
    """Its tone, its polygons, and the one that is in shade."""
    tone, typed = facet.split(maxsplit=1)
    right = corners(typed)
    left = [(-x, y) for x, y in reversed(right)]
    if tone.endswith("!"):
        return tone[:-1], [right], right
    return tone, [right + left] if right[0][0] == right[-1][0] == 0 else [right, left], right
