"""The fields of a Périmaire deck file."""

from cardgen.decks.schema import Field, Schema, Shape

SCHEMA = Schema(
    game="perimaire",
    title="Périmaire",
    card_fields=(
        Field("area", "aire", Shape.NUMBER, ("aires", "surface")),
        Field("perimeter", "périmètre", Shape.NUMBER, ("périmètres",)),
        Field("figure", "figure", Shape.ROWS, ("figures",)),
        Field("outline", "contour", Shape.RING),
        Field("holes", "trous", Shape.RINGS),
    ),
    settings=(Field("grid", "grille", aliases=("quadrillage",)),),
)
