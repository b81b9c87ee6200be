# The midline theorems, the right triangle in a semicircle, then each of them with Pythagoras.
game: dominoes
title: Milieux et demi-cercles
english-title: Midpoints and semicircles
level: 4e
chapter: Milieux et demi-cercles
english-chapter: Midpoints and semicircles
language: fr
colour: pink
cards:
  - id: 1
    marks: [triangle ABC, "I est le milieu de [AB]", "J est le milieu de [AC]", BC = 8 cm]
    ask: IJ
    answer: 4 cm
  - id: 2
    marks: [triangle RST, "M est le milieu de [SR]", "N est le milieu de [ST]", MN = 5.5 cm]
    ask: RT
    answer: 11 cm
  - id: 3
    marks: [triangle EFG, "K est le milieu de [GE]", "L est le milieu de [GF]"]
    ask: (KL) // (EF) ?
    answer: oui
  - id: 4 # half of which side?
    marks: [triangle KLM, "U est le milieu de [KL]", "V est le milieu de [KM]", KL = 10 cm, LM = 7 cm]
    ask: UV
    answer: 3.5 cm
  - id: 5
    marks: [triangle MNP, "I est le milieu de [MN]", "J ∈ [MP]", (IJ) // (NP), MP = 9 cm]
    ask: MJ
    answer: 4.5 cm
  - id: 6
    marks: ["C est sur le cercle de diamètre [AB]"]
    ask: angle ACB
    answer: 90°
  - id: 7
    marks: ["T est sur le cercle de diamètre [RS]", angle TRS = 35°]
    ask: angle TSR
    answer: 55°
  - id: 8
    marks: [triangle DEF, angle D = 90°, "O est le milieu de [EF]", EF = 14 cm]
    ask: OD
    answer: 7 cm
  - id: 9
    marks: [triangle UVW, "A est le milieu de [UV]", "B est le milieu de [UW]", angle UVW = 64°]
    ask: angle UAB
    answer: 64°
  - id: 10
    marks: [triangle IJK, angle J = 90°, "M est le milieu de [IK]", JM = 4.5 cm]
    ask: IK
    answer: 9 cm
  - id: 11
    marks: [triangle LAC, "E est le milieu de [LA]", "F ∈ [LC]", (EF) // (AC), EF = 3 cm]
    ask: AC
    answer: 6 cm
  - id: 12
    marks: [ABCD est un parallélogramme de centre O, "M est le milieu de [AB]", BC = 5 cm]
    ask: OM
    answer: 2.5 cm
  - id: 13
    marks: ["G est sur le cercle de diamètre [EF]", EF = 13 cm, EG = 5 cm]
    ask: FG
    answer: 12 cm
  - id: 14
    marks: [triangle RST, angle R = 90°, "I est le milieu de [RS]", "J est le milieu de [RT]", RS = 12 cm, RT = 16 cm]
    ask: IJ
    answer: 10 cm
  - id: 15
    marks: [triangle KLM, angle K = 90°, "O est le milieu de [LM]", KL = 9 cm, KM = 12 cm]
    ask: OK
    answer: 7.5 cm
  - id: 16
    marks: ["P est sur le cercle de diamètre [MN]", PM = PN]
    ask: angle PMN
    answer: 45°
