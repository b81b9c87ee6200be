"""A text cut into tokens: numbers, names of points, and words. No character but a space is dropped."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from cardgen.geometry.number_parser import FRACTIONS
from cardgen.geometry.units import UNIT_PATTERN
from cardgen.notation.vocabulary import Word, folded, languages_of, look_up

MOST_POINTS = 8
DEGREES = r"(?:[°º˚]|deg(?:r[eé]e?)?s?\b)"
_LONGEST_PHRASE = 6

# Other ways to type a sign, those of LaTeX among them.
_SIGNS = {
    r"\\(?:wide)?hat ?\{?([A-Z']+)\}?": r" ∠\1 ",
    r"\^ ?\{?\\circ\}?": "°",
    r"\^ ?\{?2\}?": "²",
    r"\\angle|(?:^|(?<=[=+])|(?<=[=+] ))<(?= ?[A-Z])": "∠",
    "==": "=",
    "ℓ": "l",
    r"\b(?:m|mes\.?) ?(\(?) ?[∠∡∢<]|\bmes\.? ?(?=\()": r"∠\1",
    r"\\perp|[⟂┴]|_\|_": "⊥",
    r"\\parallel|[∥‖⫽]|\|\||/ /": "//",
    r"\\cong": "≅",
    r"\\sqrt ?\{([^{}]*)\}": r"√(\1)",
    r"\{,\}": ",",
    r"\\overline|\\text|\\[,; ]|[${}\u0304\u0305]|~(?![ =]*[0-9])|^\s*(?:[-–•]|[0-9a-z]\)) ": " ",
    r"(?i)\b(perp(?=\.)|(?:diam|hyp|larg|long|haut|rad)(?=\. ?[0-9=:]))\.": r"\1",
    r"(?<=m)x(?= ?[0-9])": " x",
    "[₁₂₃]": lambda digit: f" {unicodedata.digit(digit[0])}",
}

_DECIMAL = r"(?:[0-9]+(?:[.,·][0-9]+)*|\.[0-9]+)"
_TERM = rf"\(* ?(?:{_DECIMAL}|[√{FRACTIONS}π]|pi\b|sqrt|racine(?: carr[eé]e)?(?: de)?|rac\b)(?: ?\))*"
# In « 6 x 4 », the grammar decides whether the sign multiplies.
_NUMBER = rf"{_DECIMAL}(?= ?[x×*] ?{_DECIMAL})|{_TERM}(?: ?[-+−–*×x/÷⁄·]? ?{_TERM})*"
_NO_UNIT = r"(?!are\b|in (?:length|width|breadth|height|diameter|radius|the|an?|triangle)\b)"
# The 2 of « 3 cm 2 mm » is no power.
_NO_POWER = rf"(?!(?<=[23])(?: ?(?:{UNIT_PATTERN})|[.,][0-9]))"
_UNIT = rf" ?{_NO_UNIT}(?:{UNIT_PATTERN}){_NO_POWER}(?:(?<=in|ft|yd|mi)\.(?-i:(?=[,?]| [a-z0-9])))?"
_VALUE = re.compile(
    r"(?:[≈≃~]=? ?|(?:environ|about|approx\.?) |(?<![\w)\]²°] )(?<![\w)\]²°])[-−] ?)?"
    rf"(?-i:(?=\(* ?(?:[0-9√{FRACTIONS}π]|\.[0-9]|pi\b|rac|Racine|RACINE|[Ss]qrt|SQRT)))"
    rf"(?:{_NUMBER})(?: ?{DEGREES}|{_UNIT}(?: ?{_DECIMAL}(?: ?[{FRACTIONS}])?(?:{_UNIT})?)*)?",
    re.IGNORECASE,
)
_ADDEND = (
    rf"(?:(?:{_DECIMAL} ?[×*]? ?)?[xy](?: ?/ ?[0-9]+)?(?![^\W\d_]|['’′]+[A-Z]| ?[0-9A-Z(√])|{_DECIMAL})"
    rf"(?: ?{DEGREES}|{_UNIT})?"
)
_ADDENDS = rf"{_ADDEND}(?: ?[-+−–] ?{_ADDEND})*"
# « 2x + 20° », where a measure is due.
_EXPRESSION = rf"(\( ?)?{_ADDENDS}(?(1) ?\)(?: ?{DEGREES}|{_UNIT})?)"
_BEFORE_A_MEASURE = re.compile(
    r"(?:[=:,]|\b(?:mesure|mesurent|vaut|measures?|is|are|est|de|of|et|and|côté|longueur|largeur|side|length|width)) ?$"
)
UNKNOWN = re.compile(r"(?<![^\W\d_])[xy](?![^\W\d_]| ?[0-9(√])")
_HATS = "ˆ^\u0302\u0311\u1dcd\u0361"
_LETTER = rf"[^\W\d_²{FRACTIONS}πºˆΔ]"
_ELISION = re.compile(rf"(?:qu|[cdjlsn]|what|isn|aren)['’]|(?i:qu|[cdjls]|what)['’](?={_LETTER}{{2}}(?!['’]))")
_LETTERS = re.compile(
    rf"(?P<open>[(\[|] ?)?(?P<letters>(?<![A-Z] )[A-Za-z] [A-Z](?= ?[)\]=/⊥]|$)(?-i:(?<=[A-Z] [A-Z]))"
    rf"|[\^ˆ]?(?:{_LETTER}[{_HATS}]*['’′]*)+)(?P<close> ?[)\]|])?"
)
_POINT = re.compile(r"[A-Z]'*")
# « xOy » names an angle by its vertex and two rays.
_BETWEEN_RAYS = re.compile(r"[s-z]['’′]*[A-Z][s-z]['’′]*")
_SIGN = re.compile(r"//|\S")
_WORD_BREAK = re.compile(rf"\s+|(?<={_LETTER})-(?={_LETTER})")
_OPERATORS = frozenset(("=", "//", "⊥", "perp", "+", "²", "∠", "≅"))
_ROUND_A_POINT = (frozenset(("en", "at", "angle", "point", "sommet")), frozenset(("", ":", "et", "and", "est", "is")))


class Name(NamedTuple):
    """`points` as in `[AB]` or `A'B'C'`, with its brackets. A `hat` makes it an angle."""

    points: tuple[str, ...]
    brackets: str = ""
    hat: bool = False
    typed: str = ""


class Token(NamedTuple):
    """`senses` has each kind that it may be, with its sense, and none if it is unknown."""

    text: str
    start: int
    senses: Mapping[str, str]
    name: Name | None = None
    plural: bool = False


class _Piece(NamedTuple):
    text: str
    start: int
    is_value: bool = False
    name: Name | None = None

    @property
    def word(self) -> str:
        return folded(self.text)


def plain(text: str) -> str:
    """With one spelling for each sign."""
    text = unicodedata.normalize("NFC", text)
    for pattern, sign in _SIGNS.items():
        text = re.sub(pattern, sign, text)  # type: ignore[call-overload]
    return " ".join(text.split())


def language_of(text: str) -> str | None:
    """That of its words, unless they are of both or of neither."""
    # « On » is French too, though only within such phrases as « on a ».
    known = (languages_of((each.word,)) for each in _pieces(text) if not _is_capitals(each) and each.word != "on")
    languages = {each[0] for each in known if len(each) == 1}
    return languages.pop() if len(languages) == 1 else None


def tokenise(text: str, lang: str | None, *, any_case: bool) -> list[Token]:
    """Capitals are points and the rest is words. With `any_case`, `EST` may also be a word, and `ab` a segment."""
    pieces, tokens, at = [*_pieces(text)], [], 0
    while at < len(pieces):
        piece = pieces[at]
        length, word = _longest_phrase(pieces[at : at + _LONGEST_PHRASE], lang, any_case)
        name = piece.name if length == 1 and _may_name(pieces, at, any_case) else None
        senses = dict(word.senses) if word and not (name and piece.text == "a") else {}
        if name:
            senses["NAME"] = ""
        if piece.is_value and not word:
            senses = {"VALUE": ""} | ({"COUNT": piece.text} if piece.text in ("1", "2", "3", "4") else {})
        last = pieces[at + length - 1]
        typed = text[piece.start : last.start + len(last.text)]
        tokens.append(Token(typed, piece.start, senses, name, bool(word and word.plural)))
        at += length
    return tokens


def _pieces(text: str) -> Iterator[_Piece]:
    at = 0
    while at < len(text):
        if match := _WORD_BREAK.match(text, at):
            at = match.end()
            continue
        if match := _expression_at(text, at):
            piece = _Piece(match[0], at, is_value=True)
        elif match := _VALUE.match(text, at):
            value = match[0]
            while value.endswith(")") and value.count(")") > value.count("("):
                value = value[:-1].rstrip()
            piece = _Piece(value, at, is_value=True)
        elif match := _ELISION.match(text, at):
            piece = _Piece(match[0], at)
        elif match := _LETTERS.match(text, at):
            name = _name(match)
            piece = _Piece(match[0] if name or match["open"] else match["letters"], at, name=name)
        else:
            piece = _Piece("".join(_SIGN.findall(text, at)[:1]), at)
        yield piece
        at += len(piece.text)


def _expression_at(text: str, at: int) -> re.Match[str] | None:
    """In « la valeur de x », the letter is a name."""
    before = UNKNOWN.search(text[at:]) and _BEFORE_A_MEASURE.search(text, 0, at)
    if before and (match := re.compile(_EXPRESSION).match(text, at)) and UNKNOWN.search(match[0]):
        return None if len(match[0]) == 1 and before[0].strip() in ("de", "of", "is") else match
    return None


def _name(match: re.Match[str]) -> Name | None:
    typed = unicodedata.normalize("NFD", match["letters"])
    letters = re.sub(f"[ {_HATS}]", "", typed).replace("’", "'").replace("′", "'")
    points, hat = _POINT.findall(letters.upper()), not set(typed).isdisjoint(_HATS)
    if "".join(points) != letters.upper() or len(points) > MOST_POINTS or (hat and len(points) not in (1, 3)):
        return None
    hat = hat or bool(_BETWEEN_RAYS.fullmatch(letters))
    brackets = f"{match['open'] or ''}{match['close'] or ''}".replace(" ", "")
    return Name(tuple(points), brackets, hat, letters)


def _is_capitals(piece: _Piece) -> bool:
    """Whether it is surely points. A long word in capitals, such as ANGLE, is not."""
    if piece.name is None or not piece.name.typed.isupper():
        return False
    return len(piece.name.points) <= 4 or not look_up((piece.word,))


def _longest_phrase(pieces: Sequence[_Piece], lang: str | None, any_case: bool) -> tuple[int, Word | None]:
    """The longest spelling in the vocabulary with which these pieces start, and how many it takes."""
    words = []
    for piece in pieces:
        if piece.is_value and piece.text == "x":
            break
        if _is_capitals(piece) and not any_case and not (piece is pieces[0] and _is_article(pieces)):
            break
        words.append(piece.word)
    found = ((count, look_up(tuple(words[:count]), lang)) for count in range(len(words), 0, -1))
    return next((each for each in found if each[1]), (1, None))


def _is_article(pieces: Sequence[_Piece]) -> bool:
    """Whether they start with the English article of "A right angle", and not with the point A."""
    if pieces[0].text != "A" or pieces[0].start or len(pieces) < 2:
        return False
    word = look_up((pieces[1].word,), "en") if "en" in languages_of((pieces[1].word,)) else None
    sense = word and (word.senses.get("NOUN") or word.senses.get("ADJECTIVE"))
    return bool(sense) and sense not in ("midpoint", "centre", "intersection", "mirror")


def _may_name(pieces: Sequence[_Piece], at: int, any_case: bool) -> bool:
    piece = pieces[at]
    if piece.name is None:
        return False
    if _is_capitals(piece):
        return not _is_article(pieces[at : at + 2])
    before, after = (pieces[at + step].word if 0 <= at + step < len(pieces) else "" for step in (-1, 1))
    is_signed = bool(piece.name.brackets or piece.name.hat) or not _OPERATORS.isdisjoint((before, after))
    if len(piece.word) == 1:
        return piece.word != "a" or is_signed or before in _ROUND_A_POINT[0] or after in _ROUND_A_POINT[1]
    if _BETWEEN_RAYS.fullmatch(piece.name.typed):
        return True
    if not any_case or len(piece.name.points) > 4:
        return False
    # Any short word could be points: « un carré bleu » must not be the square BLEU.
    is_placed = len(piece.word) == 2 or piece.word in ascii_lowercase or after in ("est", "is") or before == "angle"
    return is_signed or (is_placed and not look_up((piece.word,)))
