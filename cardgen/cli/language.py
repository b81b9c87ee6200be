"""Which language the user reads."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

from cardgen.parameters import Parameter
from cardgen.words import LANGUAGES, Catalog

T = Catalog(__file__)
LANG = Parameter("lang", str, T("lang-option"), choices=LANGUAGES)
_WINDOWS_FRENCH = 0x0C


def requested_language(args: Sequence[str]) -> str | None:
    """The last `--lang`, wherever it stands. It is read ahead of click, whose help and errors already need it."""
    requested: str | None = None
    for previous, word in pairwise(["", *takewhile(lambda word: word != "--", args)]):
        if previous == LANG.flag or word.startswith(f"{LANG.flag}="):
            requested = str(LANG.read(word.removeprefix(f"{LANG.flag}=")))
    return requested


def system_language() -> str:
    """French on a French system, and English on any other."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if locale := os.environ.get(variable):
            return "fr" if locale.lower().startswith("fr") else "en"
    if sys.platform == "win32":
        import ctypes

        # The low ten bits name the language; the others, the country.
        return "fr" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_FRENCH else "en"
    return "en"
