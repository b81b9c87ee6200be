"""Puts a scene's signs, letters and angles' values on its lines, so that no two collide."""

from collections.abc import Iterable

from cardgen.diagram import spots, strokes
from cardgen.diagram.labels import Label
from cardgen.diagram.placer import CLEAR, Leniency, Placer
from cardgen.diagram.scene import Corner, Form, Letter, Scene, Sign
from cardgen.paper.lines import is_bare, way
from cardgen.paper.obstacles import Footprint, Obstacles, Segment, beside_point, point_to_segment
from cardgen.paper.pen import Box

_BETWEEN_SIGNS, _AROUND_LINES = 0.55, 0.7
# Arcs of two angles at one vertex stay further apart than the rings of a double arc.
_BETWEEN_ANGLES = 1.35
# A line already runs through it, so arcs close by would bury it.
_ROUND_A_PARTED_SQUARE = 2.8
# Ticks right beside chevrons read as one blot, so ample room is sought first.
_AMPLE = 2.0
_ON_CORNERS = (Form.SQUARE, Form.ARCS, Form.ANGLE)
# Closer than this, "4" and "35°" would read as one number.
_BETWEEN_TEXTS = 1.5


class Marker:
    """With any leniency, an angle's value may stand outside the figure."""

    def __init__(self, placer: Placer, leniency: Leniency) -> None:
        self._placer, self._work, self._unit, self._leniency = placer, placer.work, placer.work.sign_size, leniency
        # A sign touches its own lines, which the placer's ink would forbid.
        self._signs, self._thin = Obstacles(), Obstacles()
        self._radii: dict[Corner, float] = {}
        self._unwritten: list[Sign] = []
        self._marked: set[complex] = set()

    def keep_off(self, footprint: Footprint) -> None:
        """Letters and the values of angles will not be written over it."""
        self._thin.add(footprint, 0)

    def mark(self, scene: Scene) -> Sign | Letter | None:
        """Draw the signs and the letters. It returns the first that finds no place."""
        # A whole corner's arcs go nearest to it, and so never between a part's arc and its value.
        drawings = sorted(
            ((sign, subject) for sign in scene.signs for subject in sign.on),
            key=lambda each: (
                (Form.ARCS.value, not self._work.is_whole(each[1]))
                if each[0].form in _ON_CORNERS[1:]
                else (each[0].form.value, False)
            ),
        )
        for sign, subject in (each for each in drawings if each[0].form in _ON_CORNERS):
            if not self._draw(sign, subject):
                return sign
        # Between inner lines a value has little room, and letters and ticks can make way for it.
        valued = (sign for sign in scene.signs if sign.text)
        self._unwritten = [
            sign for sign in valued if self._work.is_whole(sign.on[0]) or not self._write_value(sign, inside=True)
        ]
        for letter in scene.letters:
            if letter.shown and not self._write_letter(letter, scene.signs):
                return letter
        return next((sign for sign, on in drawings if sign.form not in _ON_CORNERS and not self._draw(sign, on)), None)

    def _draw(self, sign: Sign, subject: tuple[complex, ...]) -> bool:
        work, unit, must = self._work, self._unit, not sign.words
        if sign.form is Form.SQUARE:
            self._marked.add(subject[0])
            squares = strokes.squares(work, subject, unit, must=must)
            apart = _ROUND_A_PARTED_SQUARE if work.parts(subject) else _BETWEEN_SIGNS
            return self._take(squares, work.through(subject[0]), must=must, apart=apart)
        if sign.form in (Form.ARCS, Form.ANGLE):
            return subject in self._radii or self._draw_arcs(subject, sign.strokes)
        # On a side that a height's foot parts, a tick would mark one piece. Such sides have their lengths instead.
        if sign.form is Form.TICKS and any(len(work.pieces((start, end))) > 1 for start, end in sign.on):
            return must
        piece = max(work.pieces((subject[0], subject[1])), key=lambda each: round(abs(each[1] - each[0]), 2))
        own = [line for line in work.straight if not is_bare(piece, [line])]
        self._placer.keep_whole(piece)
        return any(
            self._take(strokes.crossings(work, piece, sign, unit), own, room, must=must and not room)
            for room in (_AMPLE, 0)
        )

    def write_values(self) -> Sign | None:
        """Those that are left. It returns the first that finds no place."""
        return next((sign for sign in self._unwritten if not self._write_value(sign)), None)

    def _write_value(self, sign: Sign, *, inside: bool = False) -> bool:
        (corner,), label = sign.on, self._placer.label(sign.text)
        where = self._work, corner, label.size, self._radii[corner]
        if self._write(label, spots.inside_angle(*where)):
            return True
        if inside or not self._leniency:
            return False
        if self._work.is_whole(corner):
            return self._write(label, spots.outside_angle(*where))
        return self._point(label, spots.beside_part(*where))

    def _write_letter(self, letter: Letter, signs: Iterable[Sign]) -> bool:
        """With `ANY` leniency it is written all the same, since words under the figure need it."""
        label, point = self._placer.label(letter.text), letter.at
        is_shared = any(sign.text and sign.on[0][0] == point and self._work.parts(sign.on[0]) for sign in signs)
        if self._write(label, spots.by_point(self._work, point, label.size, is_shared=is_shared)):
            return True
        far = [
            (box, point) for box in spots.far_from(point, label.size) if not self._work.encloses(complex(*box.centre))
        ]
        if self._leniency and self._point(label, far):
            return True
        if self._leniency is Leniency.ANY:
            self._placer.write(label._replace(centre=complex(*far[0][0].centre) if far else point))
        return self._leniency is Leniency.ANY

    def _draw_arcs(self, corner: Corner, count: int) -> bool:
        vertex, work = corner[0], self._work
        # The arc of a part must plainly stop at its arms.
        own = [line for line in work.through(vertex) if any(not is_bare((vertex, end), [line]) for end in corner[1:])]
        room = _BETWEEN_ANGLES * (vertex in self._marked)
        self._marked.add(vertex)
        for radius, arcs in strokes.arcs(corner, count, self._unit, is_part=not work.is_whole(corner)):
            if self._take([arcs], work.through(vertex) if work.parts(corner) else own, room):
                self._radii[corner] = radius
                return True
        return False

    def _take(
        self,
        candidates: Iterable[strokes.Strokes],
        own: list[Segment],
        room: float = 0,
        *,
        must: bool = False,
        apart: float = _BETWEEN_SIGNS,
    ) -> bool:
        """A sign touches no line but its `own`, or it would mark that one too. One that `must` is drawn anyway.

        It keeps `room` from earlier signs, and later ones keep `apart` from it.
        """
        others, best = [ink for line, ink in self._work.inked.items() if line not in own], None
        for lines in candidates:
            footprint, best = Footprint.of_lines(*lines), best or lines
            if self._signs.is_free(footprint, room * self._unit) and not any(
                ink.is_near(footprint, _AROUND_LINES * self._unit) for ink in others
            ):
                break
        else:
            if not must or best is None:
                return False
            lines, footprint = best, Footprint.of_lines(*best)
        self._work.signs += lines
        self._signs.add(footprint, apart * self._unit)
        self._placer.ink.add(footprint, 0)
        return True

    def _write(self, label: Label, candidates: Iterable[Box]) -> bool:
        box = next(filter(self._is_free, candidates), None)
        if box:
            self._add(label, box)
        return box is not None

    def _point(self, label: Label, candidates: Iterable[tuple[Box, complex]]) -> bool:
        for box, target in candidates:
            # By symmetry, a label beside this one's middle has its own middle just past this one's edge.
            centre = complex(*box.centre)
            pointer = target, complex(*beside_point(label.size, centre, way(centre, target), 0.5).centre)
            is_clear = self._signs.is_free(Footprint.of_lines(pointer))
            if (
                is_clear
                and self._is_free(box)
                and all(point_to_segment(at, pointer) > CLEAR or at == target for at in self._work.points)
            ):
                self._add(label, box)
                self._placer.lead(pointer)
                self._signs.add(Footprint.of_lines(pointer), _BETWEEN_SIGNS)
                return True
        return False

    def _is_free(self, box: Box) -> bool:
        footprint = Footprint(box)
        is_clear = self._placer.ink.is_free(footprint, CLEAR) and self._thin.is_free(footprint, CLEAR)
        return is_clear and self._placer.texts.is_free(footprint, _BETWEEN_TEXTS)

    def _add(self, label: Label, box: Box) -> None:
        self._placer.write(label._replace(centre=complex(*box.centre)))
        self._placer.ink.add(Footprint(box), _BETWEEN_TEXTS)
        self._signs.add(Footprint(box), CLEAR)
