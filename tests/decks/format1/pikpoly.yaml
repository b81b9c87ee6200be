# Format 1, with every field. This file never changes: decks like it must open for ever.
format: 1
game: pikpoly
title: Pik-poly
language: en
card-size: 50x50
colour: violet
cards:
  - id: 5
    nature: losange
    marks: [OA = OC, OB = OD, AC ⊥ BD]
    points: {A: [0, 0], B: [4, 1], C: [5, 5], D: [1, 4]}
    property: Its diagonals are perpendicular, and bisect each other.
  - id: 9
    nature: right-triangle
    marks:
      - angle A = 90
      - AB = 4,5
    points: {A: [0, 0], B: [9/2, 0], C: [0, -√5]}
  - nature: quadrilatère quelconque
  - {id: 10, nature: trapèze, marks: [AB // CD]}
  - {id: 11, nature: kite, marks: [AB = AD, CB = CD]}
  - {id: 12, nature: rectangle, marks: [OA = OB = OC = OD]}
  - {id: 13, nature: isosceles-triangle, marks: [angle B = angle C]}
  - {id: 14, nature: scalene-triangle, marks: []}
