# The hypotenuse, then another side, then a right triangle to be found in a larger figure, then two in a row.
game: dominoes
title: Pythagore
english-title: Pythagoras
level: 4e
chapter: Pythagore
english-chapter: Pythagoras
language: fr
colour: blue
cards:
  - id: 1
    marks: [triangle ABC, angle A = 90°, AB = 3 cm, AC = 4 cm]
    ask: BC
    answer: 5 cm
  - id: 2
    marks: [triangle RST, angle S = 90°, RS = 12 cm, ST = 5 cm]
    ask: RT
    answer: 13 cm
  - id: 3 # subtract, this time
    marks: [triangle EFG, angle G = 90°, EF = 10 cm, EG = 6 cm]
    ask: FG
    answer: 8 cm
  - id: 4
    marks: [triangle IJK, angle J = 90°, IK = 17 cm, JK = 8 cm]
    ask: IJ
    answer: 15 cm
  - id: 5
    marks: [triangle MNP, angle P = 90°, PM = 4.5 cm, PN = 6 cm]
    ask: MN
    answer: 7.5 cm
  - id: 6
    marks: [triangle LAC, angle L = 90°, AC = 6.5 cm, LA = 2.5 cm]
    ask: LC
    answer: 6 cm
  - id: 7
    marks: [triangle UVW, angle V = 90°, UV = 5 cm, VW = 7 cm]
    ask: UW
    answer: √74 cm
  - id: 8
    marks: [triangle DEF, angle D = 90°, EF = 9 cm, DE = 5 cm]
    ask: DF
    answer: √56 cm
  - id: 9
    marks: [KLMN est un rectangle, KL = 16 cm, LM = 12 cm]
    ask: KM
    answer: 20 cm
  - id: 10
    marks: [VERT est un rectangle, VR = 25 cm, VE = 24 cm]
    ask: ER
    answer: 7 cm
  - id: 11 # a unit to convert
    marks: [triangle SOL, angle O = 90°, OS = 8 cm, OL = 60 mm]
    ask: SL
    answer: 10 cm
  - id: 12
    marks: [EFGH est un carré, EF = 4 cm]
    ask: EG
    answer: √32 cm
  - id: 13
    marks: [triangle RST, RS = RT, "M est le milieu de [ST]", RS = 15 cm, ST = 18 cm]
    ask: RM
    answer: 12 cm
  - id: 14
    marks: [ABCD est un losange de centre O, AC = 30 cm, BD = 16 cm]
    ask: AB
    answer: 17 cm
  - id: 15
    marks: [triangle PIC, angle I = 90°, PC = 13 cm, PI = 5 cm]
    ask: aire de PIC
    answer: 30 cm²
  - id: 16
    marks: [triangle KLM, "H ∈ [LM]", (KH) ⊥ (LM), KL = 13 cm, LH = 5 cm, KM = 15 cm]
    ask: HM
    answer: 9 cm
