# A length is found with no ruler and no calculation, from what a circle or a shape is. Later cards pass it along a chain.
game: dominoes
title: Sans mesurer
english-title: No measuring
level: cm1
chapter: Cercles et longueurs égales
english-chapter: Circles and equal lengths
language: fr
colour: red
drawing: exact
cards:
  - id: 1
    marks: [A et B sont sur le cercle de centre O, OA = 4 cm]
    ask: OB
    answer: 4 cm
  - id: 2
    marks: [EFGH est un carré, EF = 7 cm]
    ask: FG
    answer: 7 cm
  - id: 3
    marks: [RST est équilatéral, RS = 5 cm]
    ask: ST
    answer: 5 cm
  - id: 4
    marks: [MNPQ est un losange, MN = 3 cm]
    ask: PQ
    answer: 3 cm
  - id: 5
    marks: [ABCD est un rectangle, AB = 9 cm, BC = 5 cm]
    ask: CD
    answer: 9 cm
  - id: 6 # which two sides are equal?
    marks: [IJK est isocèle en J, IJ = 6 cm, IK = 8 cm]
    ask: JK
    answer: 6 cm
  - id: 7 # a chord is not a radius
    marks: [E et F sont sur le cercle de centre C, CE = 8 cm, EF = 11 cm]
    ask: CF
    answer: 8 cm
  - id: 8
    marks: [KLMN est un rectangle, KL = 14 cm, LM = 10 cm]
    ask: KN
    answer: 10 cm
  - id: 9
    marks: [M et N sont sur le cercle de centre I]
    ask: nature de IMN
    answer: triangle isocèle
  - id: 10
    marks: [ABCD est un carré, BCE est équilatéral, A et E sont de part et d'autre de (BC), AD = 12 cm]
    ask: CE
    answer: 12 cm
  - id: 11
    marks: [RSTU est un rectangle, STV est équilatéral, R et V sont de part et d'autre de (ST), RS = 20 cm, RU = 15 cm]
    ask: SV
    answer: 15 cm
  - id: 12
    marks: [P et R sont sur le cercle de centre K, PR = KP]
    ask: nature de KPR
    answer: triangle équilatéral
