"""A model answer with gaps to fill: its sentences and its operations stay, and what a pupil has to find goes."""

import re
from collections.abc import Collection, Iterator, Sequence

from cardgen.cards.card import Answer
from cardgen.geometry.figure import Truth
from cardgen.geometry.natures import PLAIN_NATURES, Nature
from cardgen.words import Catalog, Text, render

T = Catalog(__file__, "gaps")

SHORT, LONG = "\ue000", "\ue001"
"""They stand for a gap: for a number, a sign or a name, and for a word."""

_NUMBER = re.compile(r"(?<![\w,.’'])(?<!22/)[0-9]+(?:\u202f[0-9]{3})*(?:[.,][0-9]+)?")
_HAS_UNIT = re.compile(r"°|\u00a0[a-z]")
_IS_CONSTANT = re.compile(
    r"(?:90|180|360|540|720|900|1\u202f080)°|[24] ×|(?<=÷ )[24](?![0-9,.°\u00a0])|3[.,]14(?:2|16|159)?\b|22/7"
)
# « Rectangle 2 », « aire 1 ».
_NAMES_A_PORTION = re.compile(r"[^\W\d]{3}[ \u00a0]$")
_RELATED = re.compile(r"(?<=[=⊥/] )(?:angle )?[(\[]?(?:[A-Z]\u0302?’?){1,3}[)\]]?(?![\w²])")


def gapped(steps: Sequence[Text], answer: Answer, printed: Collection[str], lang: str) -> Iterator[str]:
    """Its lines. The numbers that are `printed` on the figure stay where a sentence cites them."""
    lines = [line for step in steps for line in render(step, lang).split("\n")]
    is_nature, sums = isinstance(answer.value, Nature), [*filter(is_calculation, lines)]
    if isinstance(answer.value, Truth) or answer.value in PLAIN_NATURES or (is_nature and sums):
        # Which givens it cites, and by which rule, would tell the verdict. Its calculations do not.
        first, last = (T(key, gap=LONG * 2).render(lang) for key in ("i-know", "rule"))
        yield from (first, *(_without_numbers(line, (), (), False, False) for line in sums), last)
        return
    given, found = {number for text in printed for number in _NUMBER.findall(text)}, set[str]()
    for position, line in enumerate(lines, 1):
        concludes = line.startswith(T("so").render(lang)) or (position == len(lines) and not is_nature)
        is_known, numbers = _opens(line, "known", lang), _NUMBER.findall(line)
        line = _without_numbers(line, given, found if is_known else (), answer.is_counted, concludes)
        found.update(numbers if concludes else ())
        # Where a line gives measures, two that happen to be equal are nothing to look for, except in a nature.
        if (is_known and is_nature) or ((is_known or concludes) and not numbers and not is_nature):
            line = _RELATED.sub(SHORT, line)
        yield _without_names(line, answer, lang)


def _opens(line: str, key: str, lang: str) -> bool:
    return T(key).render(lang) in line.casefold()


def is_calculation(line: str) -> bool:
    return line.startswith(" ") or (not line.endswith((".", ":")) and any(sign in line for sign in "=≈:"))


def _without_numbers(
    line: str, given: Collection[str], found: Collection[str], is_counted: bool, concludes: bool
) -> str:
    """What an earlier line left to be `found` is not told by a later one, even if it is 90°."""
    last_side = max(line.rfind("="), line.rfind(":"))
    # That of « Â + B̂ + Ĉ = 180° » is no result.
    has_result = not {*"×÷+−"} & {*line[last_side:]} and ("+" not in line[: line.find("=")] or line.count("=") > 1)

    def gap(number: re.Match[str]) -> str:
        at, has_unit = number.start(), bool(_HAS_UNIT.match(line, number.end()))
        is_constant = bool(_IS_CONSTANT.match(line, at))
        is_portion = not has_unit and bool(_NAMES_A_PORTION.search(line[:at]))
        if is_calculation(line):
            stays = is_portion or (is_constant and not (has_result and at > last_side))
        elif concludes:
            stays = False
        elif is_counted:
            stays = has_unit
        else:
            stays = is_portion or (is_constant and number[0] not in found) or number[0] in given
        return number[0] if stays else SHORT

    return _NUMBER.sub(gap, line)


def _without_names(line: str, answer: Answer, lang: str) -> str:
    """The words that name its nature, wherever they stand."""
    if not isinstance(answer.value, Nature):
        return line
    words = {*render(answer.text, lang).split(), *answer.value.label.render(lang).split()}
    names = "|".join(map(re.escape, sorted(words - {*T("kinds").render(lang).split("|")}, key=len, reverse=True)))
    return re.sub(rf"\b(?:{names})(?:-angled)?\b(?! angle)", LONG, line) if names else line
