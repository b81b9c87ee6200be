# Radius and diameter, then the circumference. The same number is a radius on one card and a diameter on another.
game: dominoes
title: Le tour du cercle
english-title: Around the circle
level: 6e
chapter: Cercles
english-chapter: Circles
language: fr
colour: teal
pi: 3.14
drawing: exact
cards:
  - id: 1
    marks: ["[AB] est un diamètre du cercle de centre O", OA = 4 cm]
    ask: AB
    answer: 8 cm
  - id: 2
    marks: ["[EF] est un diamètre du cercle de centre I", EF = 13 cm]
    ask: IF
    answer: 6.5 cm
  - id: 3
    marks: ["[RS] est un diamètre du cercle de centre K", T est sur ce cercle, RS = 9 cm]
    ask: KT
    answer: 4.5 cm
  - id: 4
    marks: [M et N sont sur le cercle de centre C, CM = 5 cm, MN = 7 cm]
    ask: périmètre de CMN
    answer: 17 cm
  - id: 5
    shape: disque
    measures: [diamètre = 10 cm]
    ask: périmètre
    answer: 31.4 cm
  - id: 6
    shape: disque
    measures: [rayon = 10 cm]
    ask: périmètre
    answer: 62.8 cm
  - id: 7
    shape: disque
    measures: [diamètre = 3 cm]
    ask: périmètre
    answer: 9.42 cm
  - id: 8
    shape: disque
    measures: [rayon = 3 cm]
    ask: périmètre
    answer: 18.84 cm
  - id: 9
    shape: disque
    measures: [rayon = 2.5 cm]
    ask: périmètre
    answer: 15.7 cm
  - id: 10 # the diameter counts too
    shape: demi-disque
    measures: [diamètre = 10 cm]
    ask: périmètre
    answer: 25.7 cm
  - id: 11
    shape: demi-disque
    measures: [rayon = 4 cm]
    ask: périmètre
    answer: 20.56 cm
  - id: 12
    shape: quart de disque
    measures: [rayon = 6 cm]
    ask: périmètre
    answer: 21.42 cm
