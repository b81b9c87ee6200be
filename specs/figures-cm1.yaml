# Six shapes, each known by its definition: first from marks, then from lengths, then on a grid or with a unit to convert.
game: pikpoly
title: Triangles et quadrilatères
english-title: Triangles and quadrilaterals
level: cm1
chapter: Triangles et quadrilatères
english-chapter: Triangles and quadrilaterals
language: fr
colour: teal
cards:
  - id: 1
    nature: triangle rectangle en S
    points: RST
    marks: [angle S = 90°]
  - id: 2
    nature: triangle isocèle en E
    points: EFG
    marks: [EF = EG]
  - id: 3
    nature: rectangle
    points: ABCD
    marks: [angle A = angle B = angle C = angle D = 90°]
  - id: 4
    nature: triangle équilatéral
    points: IJK
    marks: [IJ = JK = KI]
  - id: 5
    nature: losange
    points: MNOP
    marks: [MN = NO = OP = PM]
  - id: 6
    nature: carré
    points: EFGH
    marks: [EF = FG = GH = HE, angle E = angle F = angle G = angle H = 90°]
  - id: 7
    nature: triangle isocèle en A
    points: LAC
    marks: [LA = 6 cm, AC = 6 cm, LC = 4 cm]
  - id: 8
    nature: losange
    points: BLEU
    marks: [BL = 3 cm, LE = 3 cm, EU = 3 cm, UB = 3 cm]
  - id: 9
    nature: triangle rectangle en M
    points: MER
    marks: [(ME) ⊥ (MR), ME = 7 cm, MR = 4 cm]
  - id: 10
    nature: triangle équilatéral
    points: SOL
    marks: [SO = 5 cm, OL = 5 cm, LS = 5 cm]
  - id: 11
    nature: rectangle
    points: VERT
    marks: [angle V = angle E = angle R = angle T = 90°, VE = 8 cm, ER = 5 cm]
  - id: 12
    nature: carré
    points: ROSE
    marks: [RO = OS = SE = ER = 4 cm, angle R = angle O = angle S = angle E = 90°]
  - id: 13
    nature: triangle isocèle en W
    points: UVW
    marks: [WU = WV, UV = 3 cm]
  - id: 14
    nature: rectangle
    points: PONT
    marks: [angle P = angle O = angle N = angle T = 90°, PO = NT, ON = TP]
  - id: 15
    nature: triangle équilatéral
    points: FIL
    marks: [FI = IL, FI = 7 cm, FL = 7 cm]
  - id: 16
    nature: losange
    points: CIEL
    marks: [CI = IE = EL, CI = 6 cm, CL = 6 cm]
  - id: 17
    nature: triangle rectangle en E
    points: {D: [0, 4], E: [6, 4], F: [6, 1]}
    marks: [sur quadrillage]
  - id: 18
    nature: rectangle
    points: {K: [0, 0], L: [2, 0], M: [2, 6], N: [0, 6]}
    marks: [sur quadrillage]
  - id: 19
    nature: carré
    points: {P: [0, 0], Q: [5, 0], R: [5, 5], S: [0, 5]}
    marks: [sur quadrillage]
  - id: 20
    nature: triangle rectangle en T
    points: {T: [0, 0], U: [4, 0], V: [0, 7]}
    marks: [sur quadrillage]
  - id: 21 # 4 cm and 40 mm are equal
    nature: triangle isocèle en I
    points: PIC
    marks: [PI = 4 cm, IC = 40 mm, PC = 7 cm]
  - id: 22 # not merely isosceles
    nature: triangle équilatéral
    points: BUS
    marks: [BU = 3 cm, US = 30 mm, SB = 3 cm]
  - id: 23
    nature: losange
    points: NOIR
    marks: [NO = 2 cm, OI = 20 mm, IR = 2 cm, RN = 20 mm ]
  - id: 24 # not merely a rectangle
    nature: carré
    points: LUNE
    marks: [LU = 5 cm, UN = 50 mm, NE = 5 cm, EL = 50 mm, angle L = angle U = angle N = angle E = 90°]
