"""A teacher's words without the school year, which would tell a pupil that her sheet is for younger children."""

import re
from dataclasses import replace

from cardgen.paper.look import Look

_YEAR = (
    r"(?:c[em] ?[12]|[3-6] ?(?:e|è|ᵉ|°|i?[eè]me)|(?:six|cinqu|quatr|trois)i[eè]me|cycle [234]"
    r"|(?:years?|grades?|ages?|aged) [0-9]{1,2}(?:(?:[–-]| to )[0-9]{1,2})?|[0-9]{1,2}(?:(?:[–-]| à )[0-9]{1,2})? ans"
    r"|[0-9]{1,2}th grade)"
)
_BEFORE = r"(?:(?:pour|en|de|du|dès|for|from|in|niveau|level|classe|class|la|le|les|the) )*"
_YEARS = re.compile(rf"(?i)[\s,:·–—-]*\(?\b{_BEFORE}{_YEAR}(?: ?[-–/,] ?{_YEAR})*(?: ?(?-i:[A-H1-9]))?(?!\w)\)?")


def without_years(look: Look) -> Look:
    title, school, author, instructions = (
        _YEARS.sub("", text).strip(" \u00a0,:·–—-")
        for text in (look.title, look.school, look.author, look.instructions)
    )
    return replace(look, title=title or look.game, school=school, author=author, instructions=instructions)
