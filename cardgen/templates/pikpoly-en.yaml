# A Pik-poly deck. Edit it, then run `cardgen check` and `cardgen build` on this file.
game: pikpoly
title: My Pik-poly
language: en

# A figure is a triangle ABC or a quadrilateral ABCD, whose diagonals cross at O.
# Its nature is the most precise name that its marks prove: cardgen checks that, and draws the figure.
# Marks: AB = CD, AB // CD, AC ⊥ BD (or AC perp BD), angle A = angle C, angle A = 90, AB = 4.
# Keep 12 or 24 cards, so that 3 or 4 pawns stand evenly spaced.
cards:
  - id: 1
    nature: rhombus
    marks: [AB = BC = CD = DA]
  - id: 2
    nature: right triangle
    marks: [angle A = 90]
  - id: 3
    nature: square
    marks: [AB = BC = CD = DA, angle A = 90]
  - id: 4
    nature: isosceles triangle
    marks: [AB = AC]
  - id: 5
    nature: rectangle
    marks: [OA = OB = OC = OD]
  - id: 6
    nature: trapezoid
    marks: [AB // CD]
  - id: 7
    nature: isosceles triangle
    marks: [angle B = angle C]
  - id: 8
    nature: square
    marks: [OA = OB = OC = OD, AC ⊥ BD]
  - id: 9
    nature: right triangle
    marks: [AB = 3, AC = 4, BC = 5]
  - id: 10
    nature: trapezoid
    marks: [AB // CD, CD = DA]
  - id: 11
    nature: rectangle
    marks: [angle A = angle B = angle C = 90]
    # Optional: your own words for the answer table.
    # property: three right angles are enough
  - id: 12
    nature: rhombus
    marks: [OA = OC, OB = OD, AC ⊥ BD]
    # Optional: your own figure, in exact coordinates (4, 3/2, 2√3).
    points: {A: [0, 0], B: [4, 1], C: [5, 5], D: [1, 4]}
