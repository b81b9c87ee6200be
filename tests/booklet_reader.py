"""Reads booklet pages back: what is written, and where ink lands on the paper."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from cardgen.activities.perimaire.booklet import key, notes, rulebook, score_sheet
from cardgen.activities.pikpoly.booklet import key as pikpoly_key
from cardgen.activities.pikpoly.booklet import notes as pikpoly_notes
from cardgen.activities.pikpoly.booklet import rulebook as pikpoly_rulebook
from cardgen.activities.rule_sides import both_sides
from cardgen.kit.options import read_options
from cardgen.paper.flow import paginate
from cardgen.paper.fonts import Fonts
from cardgen.paper.recording import record
from cardgen.paper.sizes import PAPERS

FONTS = Fonts()
WRITERS = {
    "pikpoly": {
        "answers": pikpoly_key.answers,
        "rules": lambda edition: both_sides(pikpoly_rulebook.rules(edition), edition),
        "teacher_notes": pikpoly_notes.teacher_notes,
        "extras": lambda edition: [],
    },
    "perimaire": {
        "answers": key.answers,
        "rules": lambda edition: both_sides(rulebook.rules(edition), edition),
        "teacher_notes": notes.teacher_notes,
        "extras": score_sheet.score_sheet,
    },
}


class Written(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float


class Reader:
    """One page's level lines of text, and the points that its ink reaches, as complex numbers."""

    def __init__(self, page):
        pen, self.size = record(page, FONTS), page.size
        self.lines = [
            Written(text.text.replace("\u00a0", " "), *text.points[0], *text.points[2])
            for text in pen.texts
            if abs(text.angle) < 1e-7
        ]
        clips = [contour for path in pen.paths if path.clips for contour in path.clips[0]]
        self.ink = [complex(*part[-2:]) for contour in clips for part in contour]
        self.ink += [complex(*point) for path in pen.paths if not path.clips for point in path.points]
        self.ink += [complex(*point) for text in pen.texts for point in text.points]

    @property
    def margin(self):
        return min(min(at.real, at.imag, self.size.width - at.real, self.size.height - at.imag) for at in self.ink)

    @property
    def collisions(self):
        return [
            (one.text, other.text)
            for one, other in combinations(self.lines, 2)
            if one.bottom < other.top and other.bottom < one.top and one.left < other.right - 0.05
            if other.left < one.right - 0.05
        ]


def read(blocks, look, paper="a4"):
    return [Reader(page) for page in paginate(blocks, PAPERS[paper], look, FONTS, "Part")]


def read_part(report, part, paper="a4", lang="fr", **look):
    edition = read_options({"lang": lang, "paper": paper}).edition(replace(report, diagnostics=[]))
    look = replace(edition.look, **look)
    edition = replace(edition, look=look, guide=partial(report.family.guide, report.deck, report.cards, look))
    return read(WRITERS[report.deck.game][part](edition), look, paper)


def lines_of(pages):
    return [line.text for page in pages for line in page.lines]


def prose(pages):
    return " ".join(lines_of(pages))
