# Pik-poly: the 24 track cards. Numbers, marks and natures are those of the classroom game; the figures are ours.
# Coordinates are exact, with y upwards. O is where the diagonals cross.
game: pikpoly
title: Pik-poly
level: 5e
chapter: Triangles et quadrilatères
english-chapter: Triangles and quadrilaterals
language: fr
colour-hints: yes
cards:
  - id: 1
    nature: parallélogramme
    marks: [AB // CD, BC // DA]
    points: {A: [12, 5], B: [3, 7], C: [0, 2], D: [9, 0]}
  - id: 2
    nature: triangle isocèle
    marks: [AB = AC]
    points: {A: [0, 4], B: [2, 0], C: [4, 2]}
  - id: 3
    nature: triangle équilatéral
    marks: [AB = BC = CA]
    points: {A: [0, 0], B: [6, 2], C: [3-√3, 1+3√3]}
  - id: 4
    nature: quadrilatère quelconque
    points: {A: [12, 0], B: [14, 11], C: [9, 16], D: [0, 4]}
  - id: 5
    nature: losange
    marks: [OA = OC, OB = OD, AC ⊥ BD]
    points: {A: [0, 6], B: [1, 1], C: [6, 0], D: [5, 5]}
  - id: 6
    nature: cerf-volant
    marks: [AB = AD, CB = CD]
    points: {A: [5, 0], B: [4, 5], C: [1, 4], D: [0, 1]}
  - id: 7
    nature: quadrilatère quelconque
    points: {A: [16, 11], B: [6, 13], C: [0, 0], D: [20, 4]}
  - id: 8
    nature: triangle rectangle isocèle
    marks: [AB = AC, angle A = 90]
    points: {A: [0, 0], B: [7, 2], C: [-2, 7]}
  - id: 9
    nature: triangle rectangle
    marks: [angle A = 90]
    points: {A: [4, 0], B: [10, 3], C: [0, 8]}
  - id: 10
    nature: triangle rectangle isocèle
    marks: [AB = AC, angle A = 90]
    points: {A: [0, 0], B: [-6, -4], C: [4, -6]}
  - id: 11
    nature: trapèze
    marks: [AB // CD]
    points: {A: [14, 13], B: [0, 6], C: [10, 0], D: [16, 3]}
  - id: 12
    nature: parallélogramme
    marks: [AB // CD, BC // DA]
    points: {A: [21, 9], B: [12, 13], C: [0, 4], D: [9, 0]}
  - id: 13
    nature: carré
    marks: [AB = BC = CD = DA, angle A = angle B = angle C = angle D = 90]
    points: {A: [0, 0], B: [5, 3], C: [2, 8], D: [-3, 5]}
  - id: 14
    nature: rectangle
    marks: [OA = OB = OC = OD]
    points: {A: [12, 7], B: [7, 12], C: [0, 5], D: [5, 0]}
  - id: 15
    nature: triangle rectangle
    marks: [angle A = 90]
    points: {A: [7, 7], B: [3, 11], C: [0, 0]}
  - id: 16
    nature: losange
    marks: [AB = BC = CD = DA]
    points: {A: [0, 0], B: [3, 1], C: [4, 4], D: [1, 3]}
  - id: 17
    nature: carré
    marks: [OA = OB = OC = OD, AC ⊥ BD]
    points: {A: [0, 0], B: [7, -3], C: [10, 4], D: [3, 7]}
  - id: 18
    nature: triangle scalène
    marks: [AB = 5 cm, CA = 7 cm, BC = 10 cm]
    points: {A: [0, 0], B: [-3, -4], C: [1.56+0.64√66, 2.08-0.48√66]}
  - id: 19
    nature: triangle isocèle
    marks: [AB = AC]
    points: {A: [13, 6], B: [10, 20], C: [0, 0]}
  - id: 20
    nature: cerf-volant
    marks: [AC ⊥ BD, OB = OD]
    points: {A: [12, 12], B: [5, 13], C: [0, 0], D: [13, 5]}
  - id: 21
    nature: triangle isocèle
    marks: [angle B = angle C]
    points: {A: [0, 3], B: [14, 0], C: [6, 16]}
  - id: 22
    nature: triangle équilatéral
    marks: [angle A = angle B = angle C]
    points: {A: [0, 0], B: [4, 4], C: [2-2√3, 2+2√3]}
  - id: 23
    nature: trapèze
    marks: [AB // CD]
    points: {A: [6, 7], B: [0, 4], C: [8, 0], D: [12, 2]}
  - id: 24
    nature: rectangle
    marks: [angle A = angle B = angle C = angle D = 90]
    points: {A: [25, 12], B: [4, 19], C: [0, 7], D: [21, 0]}
