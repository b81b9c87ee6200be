# The centre is a midpoint; a half turn keeps lengths and angles, and takes a line onto a parallel one.
game: dominoes
title: Demi-tour
english-title: Half turns
level: 5e
chapter: Symétrie centrale
english-chapter: Half turns
language: fr
colour: yellow
cards:
  - id: 1
    marks: [F est le symétrique de E par rapport à I, EI = 4 cm]
    ask: EF
    answer: 8 cm
  - id: 2
    marks: [S est le symétrique de R par rapport à K, RS = 13 cm]
    ask: KS
    answer: 6.5 cm
  - id: 3
    marks: [A' est le symétrique de A par rapport à O, B' est le symétrique de B par rapport à O, AB = 5 cm]
    ask: A'B'
    answer: 5 cm
  - id: 4
    marks: [M' est le symétrique de M par rapport à I, N' est le symétrique de N par rapport à I, MN = 7 cm, IM = 4 cm]
    ask: M'N'
    answer: 7 cm
  - id: 5
    marks: [E' est le symétrique de E par rapport à C, F' est le symétrique de F par rapport à C]
    ask: (EF) // (E'F') ?
    answer: oui
  - id: 6
    marks: [R' est le symétrique de R par rapport à O, S' est le symétrique de S par rapport à O, angle ORS = 42°]
    ask: angle OR'S'
    answer: 42°
  - id: 7
    marks: [K' est le symétrique de K par rapport à J, L' est le symétrique de L par rapport à J, JK = 3 cm, JL = 4.5 cm]
    ask: LL'
    answer: 9 cm
  - id: 8
    marks: [C est le symétrique de A par rapport à I, D est le symétrique de B par rapport à I]
    ask: nature de ABCD
    answer: parallélogramme
  - id: 9
    marks: [U' est le symétrique de U par rapport à P, V' est le symétrique de V par rapport à P, angle PUV = 50°, angle UPV = 70°]
    ask: angle PV'U'
    answer: 60°
  - id: 10
    marks: [G' est le symétrique de G par rapport à O, H' est le symétrique de H par rapport à O, OG = 4 cm, OH = 5 cm, GH = 6 cm]
    ask: périmètre de OG'H'
    answer: 15 cm
  - id: 11
    marks: [triangle ADE, D' est le symétrique de D par rapport à A, E' est le symétrique de E par rapport à A, angle DAE = 90°, AD = 6 cm, AE = 4 cm]
    ask: aire de AD'E'
    answer: 12 cm²
  - id: 12
    marks: [T est le symétrique de R par rapport à M, U est le symétrique de S par rapport à M, angle RMS = 90°]
    ask: nature de RSTU
    answer: losange
