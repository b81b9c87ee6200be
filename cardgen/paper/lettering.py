"""The chunky capitals of the games' logos, cut from polygons."""

from functools import cache

from cardgen.paper.pen import Point

HEIGHT = 8.0

# An outline, then any hole or accent. There are only the letters that the games' names need.
_E = "0,0 0,8 5.3,8 5,5.9 2.4,5.9 2.4,5 4.5,5 4.5,3.1 2.4,3.1 2.4,2.2 5.4,2.2 5.2,0"
_LETTERS = {
    "A": "0,0 2.1,8 4.9,8 7,0 4.5,0 4.2,1.4 2.8,1.4 2.5,0 | 3,3.2 4,3.2 3.5,5.5",
    "D": "0,0 0,8 4.2,8 6.3,5.8 6.3,2.2 4.2,0 | 2.4,2.2 2.4,5.8 3.9,5 3.9,3",
    "E": _E,
    "É": _E + " | 1.5,8.7 2.8,10.6 5,9.9 3.4,8.7",
    "G": "1.8,0 0,2 0,6 1.8,8 5.9,8 5.6,5.8 3,5.8 2.4,5.1 2.4,2.8 3,2.1 4.1,2.1 4.1,2.9 3.3,2.9 3.3,4.6 6.3,4.6 6.3,0",
    "I": "0.1,0 0,8 2.7,8 2.6,0",
    "K": "0,0 0,8 2.4,8 2.4,5.3 3.9,8 6.6,8 4.4,4.2 6.8,0 4,0 2.4,3 2.4,0",
    "L": "0,0 0,8 2.5,8 2.5,2.3 5.2,2.4 5,0",
    "M": "0,0 0.3,8 2.7,8 4,4.9 5.3,8 7.7,8 8,0 5.6,0 5.6,3.9 4,1.2 2.4,3.9 2.4,0",
    "N": "0,0 0,8 2.3,8 4.1,4.5 4.1,8 6.4,8 6.4,0 4.2,0 2.3,3.6 2.3,0",
    "O": "1.9,0 0,2.1 0,5.9 1.9,8 5.1,8 7,5.9 7,2.1 5.1,0 | 3.5,2.1 2.3,4 3.5,5.9 4.7,4",
    "P": "0,0 0,8 4.4,8 6.1,6.4 6.1,3.9 4.4,2.4 2.4,2.4 2.4,0 | 2.4,4.2 2.4,6.2 4.1,5.2",
    "R": "0,0 0,8 4.4,8 6.1,6.4 6.1,4.2 4.9,3 6.5,0 3.8,0 2.4,2.7 2.4,0 | 2.4,4.3 2.4,6.3 4.1,5.3",
    "S": "0.2,0 0,2.2 3.2,2.2 3.2,2.9 1.2,3.3 0,4.6 0,6.5 1.5,8 5.4,8 5.6,5.8 2.5,5.8 2.5,5.1 4.5,4.7 5.7,3.4 5.7,1.5 "
    "4.2,0",
    "T": "1.9,0 1.9,5.7 0,5.6 0,8 6.3,8 6.3,5.6 4.4,5.7 4.4,0",
    "Y": "2.2,0 2.2,3 0,8 2.6,8 3.4,5.5 4.2,8 6.8,8 4.6,3 4.6,0",
    "-": "0,4 1.4,5.6 2.8,4 1.4,2.4",
}


def corners(text: str) -> list[Point]:
    """Reads a polygon typed as "x,y x,y x,y"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def can_spell(word: str) -> bool:
    return bool(word) and all(letter in _LETTERS for letter in word.upper())


@cache
def capital(letter: str) -> tuple[list[list[Point]], float]:
    """Its contours about its own centre, and its width."""
    contours = [corners(each) for each in _LETTERS[letter.upper()].split("|")]
    width = max(x for x, _ in contours[0])
    return [[(x - width / 2, y - HEIGHT / 2) for x, y in contour] for contour in contours], width
