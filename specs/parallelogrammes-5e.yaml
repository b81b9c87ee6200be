# A parallelogram, and what makes it a rectangle, a rhombus or a square: by its sides, by its diagonals, then in two steps.
game: pikpoly
title: Les parallélogrammes
english-title: Parallelograms
level: 5e
chapter: Parallélogrammes
english-chapter: Parallelograms
language: fr
colour: green
cards:
  - id: 1
    nature: parallélogramme
    points: ABCD
    marks: [(AB) // (CD), (AD) // (BC)]
  - id: 2
    nature: losange
    points: EFGH
    marks: [EF = FG = GH = HE]
  - id: 3
    nature: rectangle
    points: RSTU
    marks: [RSTU est un parallélogramme, angle S = 90°]
  - id: 4
    nature: carré
    points: IJKL
    marks: [IJ = JK = KL = LI, angle K = 90°]
  - id: 5
    nature: parallélogramme
    points: MNPQ
    marks: ["I milieu de [MP]", "I milieu de [NQ]"]
  - id: 6
    nature: rectangle
    points: VERT
    marks: [OV = OE = OR = OT]
  - id: 7
    nature: losange
    points: CIEL
    marks: ["K milieu de [CE]", "K milieu de [IL]", (CE) ⊥ (IL)]
  - id: 8
    nature: carré
    points: WXYZ
    marks: [OW = OX = OY = OZ, (WY) ⊥ (XZ)]
  - id: 9
    nature: parallélogramme
    points: BLEU
    marks: [BL = EU = 6 cm, LE = UB = 4 cm]
  - id: 10
    nature: losange
    points: DEFG
    marks: [DEFG est un parallélogramme, DE = EF]
  - id: 11
    nature: rectangle
    points: LUNE
    marks: [LUNE est un parallélogramme, LN = UE]
  - id: 12
    nature: carré
    points: NOIR
    marks: [NOIR est un rectangle, (NI) ⊥ (OR)]
  - id: 13
    nature: losange
    points: GHIJ
    marks: [GHIJ est un parallélogramme, (GI) ⊥ (HJ)]
  - id: 14
    nature: parallélogramme
    points: TOUR
    marks: [angle T = angle U = 65°, angle O = angle R = 115°]
  - id: 15
    nature: carré
    points: PAIN
    marks: [PAIN est un rectangle, PA = AI]
  - id: 16
    nature: rectangle
    points: MARS
    marks: ["I milieu de [MR]", "I milieu de [AS]", MR = 6 cm, AS = 60 mm]
  - id: 17 # the equal sides are not the parallel ones
    nature: trapèze
    points: PONT
    marks: [(PO) // (NT), ON = TP]
  - id: 18
    nature: parallélogramme
    points: JKLM
    marks: [(JK) // (LM), JK = LM]
  - id: 19 # perpendicular diagonals are not enough
    nature: quadrilatère quelconque
    points: STUV
    marks: [(SU) ⊥ (TV)]
  - id: 20
    nature: carré
    points: ROSE
    marks: [ROSE est un losange, RS = OE]
  - id: 21 # nor are equal ones
    nature: quadrilatère quelconque
    points: KLMN
    marks: [KM = LN]
  - id: 22
    nature: rectangle
    points: PQRS
    marks: [PQ = RS, QR = SP, angle Q = 90°]
  - id: 23
    nature: trapèze
    points: ABCD
    marks: [angle BAC = angle ACD]
  - id: 24
    nature: losange
    points: EFGH
    marks: [EFGH est un parallélogramme de centre I, angle FEG = 32°, angle EFH = 58°]
