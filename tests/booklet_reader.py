"""Reads booklet pages back: what is written, and where ink lands on the paper."""

import cmath
import math
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from cardgen.games.game import Edition
from cardgen.kit.options import look_for
from cardgen.paper.flow import paginate
from cardgen.paper.fonts import CAP_HEIGHT, PT, Fonts
from cardgen.paper.sizes import PAPERS

FONTS = Fonts()


class Written(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float


class Reader:
    """A pen that records one page. Points are complex numbers, so that placing is `origin + factor * point`."""

    fonts = FONTS

    def __init__(self, page):
        self.size, self.lines, self.ink = page.size, [], []
        self._origin, self._factor, self._clips = 0j, 1 + 0j, 0
        page.draw(self)

    def _on_paper(self, x, y):
        return self._origin + self._factor * complex(x, y)

    def path(self, contours, style, closed=True):
        if not self._clips:
            self.ink += [self._on_paper(*part[-2:]) for contour in contours for part in contour]

    def text(self, x, y, text, size, colour=None, bold=False):
        start = self._on_paper(x, y)
        end = self._on_paper(x + FONTS.width(text, size, bold), y + size * PT * CAP_HEIGHT)
        self.ink += [start, end]
        if abs(cmath.phase(self._factor)) < 1e-9:
            self.lines.append(Written(text.replace("\u00a0", " "), start.real, start.imag, end.real, end.imag))

    @contextmanager
    def placed(self, x, y, angle=0, scale=1):
        before = self._origin, self._factor
        self._origin, self._factor = self._on_paper(x, y), self._factor * cmath.rect(scale, math.radians(angle))
        yield
        self._origin, self._factor = before

    @contextmanager
    def clipped(self, contours):
        self.path(contours, None)
        self._clips += 1
        yield
        self._clips -= 1

    def stamp(self, key, draw):
        draw(self)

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
    look = replace(look_for(report, lang=lang), **look)
    return read(getattr(report.game.booklet, part)(Edition(report.cards, look, PAPERS[paper])), look, paper)


def lines_of(pages):
    return [line.text for page in pages for line in page.lines]


def prose(pages):
    return " ".join(lines_of(pages))
