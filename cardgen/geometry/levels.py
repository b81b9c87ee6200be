"""French school years: the one scale on which proofs, calculations and cards are graded."""

import re
from enum import IntEnum

from cardgen.words import Catalog, Message, fold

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
    def age(self) -> int:
        """That of its pupils as the year starts."""
        return self + 8

    @property
    def label(self) -> Message:
        return T(self.code)

    @classmethod
    def of(cls, code: str) -> "Level":
        return {level.code: level for level in cls}[code]

    @classmethod
    def named(cls, text: str) -> "Level | None":
        """The school year that a teacher types: « 6e », « 6ème », "11", "age 11"."""
        name = re.sub(r"^age|ans$|(?<=\de)me$", "", fold(text))
        return next((level for level in SCHOOL_YEARS if name in (level.code, str(level.age))), None)


SCHOOL_YEARS = tuple(level for level in Level if level is not Level.BEYOND)


def level_code(text: str) -> str:
    """For `--level`, which takes an age too."""
    return level.code if (level := Level.named(text)) else text.lower()
