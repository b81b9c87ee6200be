"""Pik-poly: name a polygon from its marks."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.games.game import Parts
    from cardgen.games.pikpoly import booklet, checks, engine, faces, generator
    from cardgen.games.pikpoly.card import PikpolyCard

    _CONFORMS = Parts[PikpolyCard](checks, engine, faces, booklet, generator)
