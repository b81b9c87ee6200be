"""Points as people type them on one line: `A(0 ; 0) B(4,5 ; 1)`, `(0, 0) (2, 0)`, `[[0, 0], [2, 0]]` or `0,0 ; 2,0`.

These functions only cut the text up; a piece that makes no sense comes back whole, for the caller to refuse.
"""

import re

_BRACKET = re.compile(r"[()\[\]]")
_FILLER = " \xa0\n,;/|-–→"
_ARC = re.compile(r"[^\d()\[\]]{0,30}c[ie]rcle[^\d()\[\]]{0,30}", re.IGNORECASE)
_NAMED = re.compile(r"\s*([^\W\d_]\w*'?)\s*[:=]?(.*)", re.DOTALL)


def names_arc(text: str) -> bool:
    """Whether these words, between two corners, are meant for an arc. Which one is for the figure to say."""
    return _ARC.fullmatch(text) is not None


def split_pair(text: str) -> list[str]:
    text = _unwrapped(text)
    for separator in (";", r",\s", ",", r"\s+"):
        parts = re.split(separator, text)
        if len(parts) > 1:
            return [part.strip().strip("\"'") for part in parts]
    return [text]


def split_ring(text: str) -> list[str]:
    if _nesting(text) > 1:
        text = _unwrapped(text)
    groups, rest = _groups(text)
    if not groups:
        return _pieces(text, r"[;\n|/]" if re.search(r"[;\n|/]", text) else r"(?<!,)\s")
    pieces = [piece for prefix, group in groups for piece in (prefix.strip(_FILLER), group)]
    return [piece for piece in (*pieces, rest.strip(_FILLER)) if piece]


def split_rings(text: str) -> list[str]:
    if _nesting(text) > 2:
        text = _unwrapped(text)
    if _nesting(text) > 1:
        groups, rest = _groups(text)
        return [group for _, group in groups] + _pieces(rest.strip(_FILLER), "\n")
    rings = _pieces(text, r"[\n|]|(?<=[ )\]])/")
    one_point_a_line = all(len(_groups(ring)[0]) == 1 or names_arc(ring) for ring in rings)
    return [text] if one_point_a_line else rings


def letters_in(text: str) -> str:
    """The capitals of points that are only named: `EFGH`, `E, F, G et H`. Empty if the text is anything else."""
    bare = re.sub(r"\b(?:et|and|[tT]riangle|[qQ]uadrilat\w+)\b|[\s,;()\[\]-]", "", text)
    return bare.upper() if re.fullmatch("[A-Za-z]{1,8}", bare) else ""


def split_named(text: str) -> list[tuple[str, str]]:
    text = text.strip().removeprefix("{").removesuffix("}")
    groups, rest = _groups(text)
    if groups and all(len(_name(prefix)) <= 2 for prefix, _ in groups):
        return [(_name(prefix), group) for prefix, group in groups] + ([("", rest)] if _name(rest) else [])
    matches = [(piece, _NAMED.fullmatch(piece)) for piece in _pieces(text, r"\n|[;,] ?(?=[A-Z]\b)")]
    return [(match[1], match[2]) if match else ("", piece) for piece, match in matches]


def _name(prefix: str) -> str:
    return prefix.strip(_FILLER + ":=\"'")


def _pieces(text: str, separator: str) -> list[str]:
    return [piece.strip() for piece in re.split(separator, text) if piece.strip()]


def _nesting(text: str) -> int:
    opening = re.match(r"[\s(\[]*", text)
    return len(_BRACKET.findall(opening[0])) if opening else 0


def _unwrapped(text: str) -> str:
    text = text.strip()
    groups, _ = _groups(text)
    return text[1:-1].strip() if groups == [("", text)] else text


def _groups(text: str) -> tuple[list[tuple[str, str]], str]:
    """Each outermost bracketed group with the text before it, and the text after the last."""
    groups = []
    depth = opened = closed = 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened = opened if depth else bracket.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                groups.append((text[closed:opened], text[opened : bracket.end()]))
                closed = bracket.end()
    return groups, text[closed:]
