"""Périmaire: match areas or perimeters."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.games.game import Parts
    from cardgen.games.perimaire import booklet, checks, engine, faces, generator
    from cardgen.games.perimaire.card import PerimaireCard

    _CONFORMS = Parts[PerimaireCard](checks, engine, faces, booklet, generator)
