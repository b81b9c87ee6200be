# Lengths alone tell whether an angle is right. The others miss by so little that no set square can tell.
game: sorting
title: Rectangle ou pas ?
english-title: Right-angled or not?
level: 4e
chapter: "Pythagore : la réciproque"
english-chapter: "Pythagoras: the converse"
language: fr
colour: orange
cards:
  - id: 1
    nature: triangle rectangle en A
    points: ABC
    marks: [AB = 6 cm, AC = 8 cm, BC = 10 cm]
  - id: 2
    nature: triangle scalène
    points: DEF
    marks: [DE = 4 cm, EF = 8 cm, DF = 9 cm]
  - id: 3 # the longest side comes first
    nature: triangle rectangle en T
    points: RST
    marks: [RS = 13 cm, ST = 5 cm, RT = 12 cm]
  - id: 4 # 144 and 145
    nature: triangle scalène
    points: IJK
    marks: [IJ = 8 cm, JK = 12 cm, IK = 9 cm]
  - id: 5 # 49 and 50
    nature: triangle isocèle en N
    points: MNP
    marks: [MN = 5 cm, NP = 5 cm, MP = 7 cm]
  - id: 6
    nature: triangle rectangle en A
    points: LAC
    marks: [LA = 4.5 cm, AC = 6 cm, LC = 7.5 cm]
  - id: 7
    nature: triangle scalène
    points: UVW
    marks: [UV = 3.5 cm, VW = 6 cm, UW = 7 cm]
  - id: 8 # 289 and 288
    nature: triangle isocèle en P
    points: PIC
    marks: [PI = 12 cm, PC = 12 cm, IC = 17 cm]
  - id: 9 # a unit to convert
    nature: triangle rectangle en O
    points: SOL
    marks: [SO = 8 cm, OL = 15 cm, SL = 170 mm]
  - id: 10
    nature: rectangle
    points: EFGH
    marks: [EFGH est un parallélogramme, EF = 12 cm, FG = 9 cm, EG = 15 cm]
  - id: 11
    nature: parallélogramme
    points: KLMN
    marks: [KLMN est un parallélogramme, KL = 7 cm, LM = 4 cm, KM = 8 cm]
  - id: 12
    nature: rectangle
    points: VERT
    marks: [VE = RT = 6 cm, ER = TV = 2.5 cm, VR = 6.5 cm]
  - id: 13
    nature: losange
    points: ABCD
    marks: [ABCD est un parallélogramme de centre O, OA = 4 cm, OB = 3 cm, AB = 5 cm]
  - id: 14
    nature: parallélogramme
    points: RSTU
    marks: [RSTU est un parallélogramme de centre I, IR = 7 cm, IS = 6 cm, RS = 9 cm]
  - id: 15
    nature: losange
    points: MNPQ
    marks: [MNPQ est un parallélogramme de centre K, KM = 12 cm, KN = 5 cm, MN = 13 cm]
