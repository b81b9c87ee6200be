# Alternate and corresponding angles, their converses, then parallels inside a triangle or a trapezoid.
game: dominoes
title: Angles et parallèles
english-title: Angles and parallel lines
level: 5e
chapter: Angles et parallèles
english-chapter: Angles and parallel lines
language: fr
colour: blue
cards:
  - id: 1
    marks: ["E ∈ [AB]", "F ∈ [CD]", (AB) // (CD), angle AEF = 52°]
    sketch: {A: [0, 4], E: [5, 4], B: [8, 4], C: [0, 0], F: [2, 0], D: [8, 0]}
    ask: angle EFD
    answer: 52°
  - id: 2
    marks: ["I ∈ [RS]", "J ∈ [TU]", "I ∈ [JK]", (RS) // (TU), angle KIS = 65°]
    sketch: {R: [0, 3], I: [4, 3], S: [8, 3], T: [0, 0], J: [2.5, 0], U: [8, 0], K: [5.5, 6]}
    ask: angle IJU
    answer: 65°
  - id: 3
    marks: ["M ∈ [GH]", "N ∈ [KL]", (GH) // (KL), angle HMN = 124°]
    sketch: {G: [0, 9], M: [5, 12], H: [14, 16], K: [0, 0], N: [5, 2], L: [14, 8]}
    ask: angle MNK
    answer: 124°
  - id: 4 # these two are not equal
    marks: ["P ∈ [AB]", "R ∈ [CD]", (AB) // (CD), angle BPR = 70°]
    sketch: {A: [3, 13], P: [8, 11], B: [18, 8], C: [0, 5], R: [8, 2], D: [15, 0]}
    ask: angle PRD
    answer: 110°
  - id: 5
    marks: [triangle RST, "U ∈ [RS]", "V ∈ [RT]", (UV) // (ST), angle RST = 58°]
    ask: angle RUV
    answer: 58°
  - id: 6
    marks: ["A ∈ [EF]", "B ∈ [GH]", angle EAB = 63°, angle ABH = 63°]
    sketch: {E: [0, 4], A: [5, 4], F: [8, 4], G: [0, 0], B: [3, 0], H: [8, 0]}
    ask: (EF) // (GH) ?
    answer: oui
  - id: 7 # they look parallel
    marks: ["S ∈ [KL]", "T ∈ [MN]", angle LST = 47°, angle STM = 49°]
    sketch: {K: [0, 7], S: [4, 9], L: [15, 14], M: [3, 0], T: [14, 5], N: [18, 7]}
    ask: (KL) // (MN) ?
    answer: non
  - id: 8 # which of the two?
    marks: ["O ∈ [AC]", "O ∈ [BD]", (AB) // (CD), angle OAB = 38°, angle OBA = 75°]
    ask: angle OCD
    answer: 38°
  - id: 9
    marks: ["C ∈ [UV]", "D ∈ [WX]", "C ∈ [DE]", (UV) // (WX), angle ECU = 135°]
    sketch: {U: [17, 1], C: [8, 4], V: [0, 6], W: [19, 7], D: [15, 8], X: [2, 11], E: [2, 0]}
    ask: angle CDX
    answer: 45°
  - id: 10
    marks: [quadrilatère MNPQ, (MN) // (PQ), angle NMP = 34°]
    ask: angle MPQ
    answer: 34°
  - id: 11 # two measures, yet parallel
    marks: ["G ∈ [AB]", "H ∈ [CD]", "G ∈ [HI]", angle IGA = 112°, angle GHD = 68°]
    sketch: {A: [0, 3], G: [4, 3], B: [8, 3], C: [0, 0], H: [2.8, 0], D: [8, 0], I: [5.2, 6]}
    ask: (AB) // (CD) ?
    answer: oui
  - id: 12
    marks: [triangle EFG, "I ∈ [EF]", "J ∈ [EG]", (IJ) // (FG), angle EIJ = 55°, angle EGF = 45°]
    ask: angle FEG
    answer: 80°
  - id: 13
    marks: ["K ∈ [RT]", "K ∈ [SU]", (RS) // (TU), angle KRS = 40°, angle KUT = 55°]
    ask: angle TKU
    answer: 85°
  - id: 14
    marks: [triangle ABC, "M ∈ [AB]", "N ∈ [AC]", angle BAC = 60°, angle ACB = 50°, angle AMN = 72°]
    ask: (MN) // (BC) ?
    answer: non
  - id: 15
    marks: [triangle LMN, LM = LN, "P ∈ [LM]", "R ∈ [LN]", (PR) // (MN), angle MLN = 56°]
    ask: angle LPR
    answer: 62°
  - id: 16
    marks: [quadrilatère EFGH, (EF) // (GH), angle FEG = 35°, angle EHG = 70°]
    sketch: {E: [1.5, 4], F: [5, 4], G: [7.5, 0], H: [0, 0]}
    ask: angle HEG
    answer: 75°
