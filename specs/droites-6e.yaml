# Midpoints and the perpendicular bisector, then what perpendiculars and parallels to one line have in common.
game: dominoes
title: Médiatrices et perpendiculaires
english-title: Bisectors and perpendiculars
level: 6e
chapter: Droites et médiatrices
english-chapter: Lines and perpendicular bisectors
language: fr
colour: purple
cards:
  - id: 1
    marks: ["I est le milieu de [AB]", AB = 9 cm]
    ask: AI
    answer: 4.5 cm
  - id: 2
    marks: ["K est le milieu de [RS]", KR = 3.5 cm]
    ask: RS
    answer: 7 cm
  - id: 3
    marks: ["I est le milieu de [EF]", (MI) ⊥ (EF), ME = 6 cm]
    ask: MF
    answer: 6 cm
  - id: 4 # not the half of the segment
    marks: ["H est le milieu de [UV]", (PH) ⊥ (UV), UH = 3 cm, PV = 8 cm]
    ask: PU
    answer: 8 cm
  - id: 5
    marks: [(AB) ⊥ (BC), (CD) ⊥ (BC)]
    sketch: {A: [7, 12], B: [0, 9], C: [4, 0], D: [10, 3]}
    ask: (AB) // (CD) ?
    answer: oui
  - id: 6
    marks: [(EF) // (GH), (EF) ⊥ (FG)]
    sketch: {E: [5, 4], F: [0, 4], G: [0, 0], H: [4, 0]}
    ask: angle FGH
    answer: 90°
  - id: 7
    marks: ["O est le milieu de [KL]", (JO) ⊥ (KL)]
    ask: nature de JKL
    answer: triangle isocèle
  - id: 8
    marks: [quadrilatère RSTU, angle R = angle S = 90°]
    sketch: {R: [0, 0], S: [1, 4], T: [5, 3], U: [8, -2]}
    ask: nature de RSTU
    answer: trapèze rectangle
  - id: 9
    marks: [quadrilatère MNPQ, angle M = angle N = angle P = 90°]
    ask: nature de MNPQ
    answer: rectangle
  - id: 10
    marks: ["I est le milieu de [BC]", (AI) ⊥ (BC), AB = 7 cm, BI = 2 cm]
    ask: périmètre de ABC
    answer: 18 cm
  - id: 11
    marks: ["M est le milieu de [ST]", (RM) ⊥ (ST), RS = 5 cm, ST = 5 cm]
    ask: nature de RST
    answer: triangle équilatéral
  - id: 12
    marks: [triangle ABC, "I est le milieu de [AB]", "J est le milieu de [BC]", (OI) ⊥ (AB), (OJ) ⊥ (BC), OA = 5 cm]
    sketch: {A: [-4, -3], B: [4, -3], C: [1, 5], O: [0, 0], I: [0, -3], J: [2.5, 1]}
    ask: OC
    answer: 5 cm
