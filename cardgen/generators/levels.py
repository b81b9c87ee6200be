"""The option of `generate` that grid and measured figures share out between them, and the title that it gives."""

from cardgen.geometry.levels import level_code
from cardgen.parameters import Parameter
from cardgen.words import Catalog, Message

T = Catalog(__file__, "levels")

COUNTING_LEVEL = "cm1"
LEVEL = Parameter("level", str, T("level-help"), choices=(COUNTING_LEVEL, "cm2", "6e", "5e"), spelling=level_code)


def titled(game: str, level: Message, lang: str) -> str:
    return T("title", game=game, level=level).render(lang)
