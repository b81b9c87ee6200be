# Trapezoids join the shapes of the year before: by their marks, by their lengths, on a grid, then with a unit to convert.
game: sorting
title: Les familles de figures
english-title: Families of shapes
level: cm2
chapter: Triangles et quadrilatères
english-chapter: Triangles and quadrilaterals
language: fr
colour: green
cards:
  - id: 1
    nature: trapèze
    points: ABCD
    marks: [(AB) // (CD)]
  - id: 2
    nature: rectangle
    points: EFGH
    marks: [angle E = angle F = angle G = angle H = 90°]
  - id: 3
    nature: losange
    points: IJKL
    marks: [IJ = JK = KL = LI]
  - id: 4
    nature: trapèze rectangle
    points: MNPQ
    marks: [(MN) // (PQ), angle M = angle Q = 90°]
  - id: 5
    nature: carré
    points: RSTU
    marks: [RS = ST = TU = UR, angle R = angle S = angle T = angle U = 90°]
  - id: 6
    nature: triangle rectangle en E
    points: DEF
    marks: [(DE) ⊥ (EF)]
  - id: 7
    nature: triangle isocèle en V
    points: UVW
    marks: [VU = VW]
  - id: 8
    nature: trapèze
    points: LUNE
    marks: [(UN) // (LE), UN = 3 cm, LE = 7 cm]
  - id: 9
    nature: losange
    points: VERT
    marks: [VE = 5 cm, ER = 5 cm, RT = 5 cm, TV = 5 cm]
  - id: 10
    nature: rectangle
    points: CIEL
    marks: [angle C = angle I = angle E = angle L = 90°, CI = 7 cm, IE = 4 cm]
  - id: 11
    nature: triangle équilatéral
    points: LAC
    marks: [LA = AC, LA = 4.5 cm, LC = 4.5 cm]
  - id: 12
    nature: trapèze rectangle
    points: PONT
    marks: [(PT) // (ON), (PO) ⊥ (ON)]
  - id: 13
    nature: trapèze
    points: {G: [0, 0], H: [7, 0], I: [5, 4], J: [1, 4]}
    marks: [sur quadrillage]
  - id: 14
    nature: carré
    points: {E: [0, 0], F: [4, 0], G: [4, 4], H: [0, 4]}
    marks: [sur quadrillage]
  - id: 15 # its bases are upright
    nature: trapèze rectangle
    points: {K: [0, 0], L: [5, 3], M: [5, 6], N: [0, 6]}
    marks: [sur quadrillage]
  - id: 16
    nature: rectangle
    points: {R: [0, 0], S: [4, 0], T: [4, 6], U: [0, 6]}
    marks: [sur quadrillage]
  - id: 17
    nature: trapèze
    points: {W: [0, 2], X: [5, 0], Y: [5, 7], Z: [0, 4]}
    marks: [sur quadrillage]
  - id: 18
    nature: triangle isocèle en S
    points: SOL
    marks: [SO = 5.2 cm, SL = 52 mm, OL = 2.5 cm]
  - id: 19
    nature: losange
    points: BLEU
    marks: [BL = 3.5 cm, LE = 35 mm, EU = 3.5 cm, UB = 35 mm]
  - id: 20 # not merely a rectangle
    nature: carré
    points: ROSE
    marks: [RO = 2 cm, OS = 20 mm, SE = 2 cm, ER = 20 mm, angle R = angle O = angle S = angle E = 90°]
