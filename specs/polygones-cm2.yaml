# A perimeter is the sum of the sides. Some sides must first be found from the marks, and two are in another unit.
game: dominoes
title: Le tour des polygones
english-title: Around the polygons
level: cm2
chapter: Périmètres des polygones
english-chapter: Perimeters of polygons
language: fr
colour: blue
drawing: exact
cards:
  - id: 1
    marks: [triangle ABC, AB = 6 cm, BC = 7 cm, AC = 4 cm]
    ask: périmètre de ABC
    answer: 17 cm
  - id: 2
    marks: [EFGH est un carré, EF = 5 cm]
    ask: périmètre de EFGH
    answer: 20 cm
  - id: 3
    marks: [RST est équilatéral, RS = 7 cm]
    ask: périmètre de RST
    answer: 21 cm
  - id: 4 # two sides are not written
    marks: [KLMN est un rectangle, KL = 8 cm, LM = 3 cm]
    ask: périmètre de KLMN
    answer: 22 cm
  - id: 5
    marks: [IJK est isocèle en I, IJ = 9 cm, JK = 5 cm]
    ask: périmètre de IJK
    answer: 23 cm
  - id: 6
    marks: [quadrilatère PONT, (PO) // (NT), PO = 10 cm, ON = 6 cm, NT = 4 cm, TP = 5 cm]
    ask: périmètre de PONT
    answer: 25 cm
  - id: 7
    marks: [ABCDE est un pentagone régulier, AB = 6 cm]
    ask: périmètre de ABCDE
    answer: 30 cm
  - id: 8
    marks: [MNPQ est un losange, MN = 4.5 cm]
    sketch: {M: [0, 2], N: [4, 0], P: [8, 2], Q: [4, 4]}
    ask: périmètre de MNPQ
    answer: 18 cm
  - id: 9
    marks: [RSTUVW est un hexagone régulier, RS = 2.5 cm]
    ask: périmètre de RSTUVW
    answer: 15 cm
  - id: 10 # a unit to convert
    marks: [triangle LAC, LA = 5.2 cm, AC = 4.8 cm, LC = 60 mm]
    ask: périmètre de LAC
    answer: 16 cm
  - id: 11
    marks: [VERT est un rectangle, VE = 8.5 cm, ER = 45 mm]
    ask: périmètre de VERT
    answer: 26 cm
  - id: 12 # the inner side does not count
    marks: [ABCD est un carré, BEC est équilatéral, A et E sont de part et d'autre de (BC), AB = 7 cm]
    ask: périmètre de ABECD
    answer: 35 cm
