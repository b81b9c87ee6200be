"""The fields of a Pik-poly deck file."""

from cardgen.decks.schema import Field, Schema, Shape

SCHEMA = Schema(
    game="pikpoly",
    title="Pik-poly",
    card_fields=(
        Field("nature", "nature", aliases=("natures",)),
        Field("marks", "codages", Shape.LIST, ("mark", "codage", "marques")),
        Field("points", "points", Shape.POINTS, ("sommets",)),
        Field("property", "propriété", aliases=("propriétés", "properties")),
    ),
)
