"""French school years: the one scale on which proofs, calculations and cards are graded."""

from enum import IntEnum

from cardgen.words import Catalog, Message

T = Catalog(__file__, "levels")


class Level(IntEnum):
    """In order, each keeping what came before. `BEYOND` is whatever 3e has not met."""

    CM1 = 1
    CM2 = 2
    SIXIEME = 3
    CINQUIEME = 4
    QUATRIEME = 5
    TROISIEME = 6
    BEYOND = 7

    @property
    def code(self) -> str:
        """As typed in an option, and as given in JSON."""
        return ("cm1", "cm2", "6e", "5e", "4e", "3e", "beyond")[self - 1]

    @property
    def label(self) -> Message:
        return T(self.code)

    @classmethod
    def of(cls, code: str) -> "Level":
        return {level.code: level for level in cls}[code]


SCHOOL_YEARS = tuple(level for level in Level if level is not Level.BEYOND)
