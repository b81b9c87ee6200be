# Nested triangles, then crossed ones; a part mistaken for the whole side; the converse and its near misses.
game: dominoes
title: Thalès
english-title: Thales’ theorem
level: 3e
chapter: Thalès
english-chapter: Thales’ theorem
language: fr
colour: purple
cards:
  - id: 1
    marks: [triangle ABC, "M ∈ [AB]", "N ∈ [AC]", (MN) // (BC), AM = 2 cm, AB = 6 cm, BC = 9 cm]
    ask: MN
    answer: 3 cm
  - id: 2
    marks: [triangle RST, "U ∈ [RS]", "V ∈ [RT]", (UV) // (ST), RU = 4 cm, RS = 10 cm, UV = 6 cm]
    ask: ST
    answer: 15 cm
  - id: 3
    marks: [triangle EFG, "I ∈ [EF]", "J ∈ [EG]", (IJ) // (FG), IJ = 6 cm, FG = 9 cm, EG = 12 cm]
    ask: EJ
    answer: 8 cm
  - id: 4
    marks: ["O ∈ [AC]", "O ∈ [BD]", (AB) // (CD), OA = 3 cm, OC = 5 cm, AB = 6 cm]
    ask: CD
    answer: 10 cm
  - id: 5
    marks: ["K ∈ [RT]", "K ∈ [SU]", (RS) // (TU), KR = 4 cm, KT = 6 cm, KU = 7.5 cm]
    ask: KS
    answer: 5 cm
  - id: 6
    marks: [triangle KLM, "P ∈ [KL]", "R ∈ [KM]", (PR) // (LM), KP = 5 cm, KL = 8 cm, KR = 4 cm]
    ask: KM
    answer: 6.4 cm
  - id: 7 # GE is not a side of either triangle
    marks: [triangle DEF, "G ∈ [DE]", "H ∈ [DF]", (GH) // (EF), DG = 4 cm, GE = 3 cm, GH = 6 cm]
    ask: EF
    answer: 10.5 cm
  - id: 8
    marks: [triangle LAC, "I ∈ [LA]", "J ∈ [LC]", (IJ) // (AC), IJ = 6 cm, AC = 10 cm, LJ = 9 cm]
    ask: JC
    answer: 6 cm
  - id: 9
    marks: ["I ∈ [EG]", "I ∈ [FH]", (EF) // (GH), EF = 6 cm, GH = 9 cm, IE = 3.6 cm]
    ask: EG
    answer: 9 cm
  - id: 10
    marks: [triangle ABC, "D ∈ [AB]", "E ∈ [AC]", AD = 4 cm, AB = 6 cm, AE = 6 cm, AC = 9 cm]
    ask: (DE) // (BC) ?
    answer: oui
  - id: 11 # 0.6 and 0.625
    marks: [triangle MNP, "R ∈ [MN]", "S ∈ [MP]", MR = 3 cm, MN = 5 cm, MS = 5 cm, MP = 8 cm]
    ask: (RS) // (NP) ?
    answer: non
  - id: 12
    marks: ["J ∈ [KM]", "J ∈ [LN]", JK = 3 cm, JM = 4.5 cm, JL = 4 cm, JN = 6 cm]
    ask: (KL) // (MN) ?
    answer: oui
  - id: 13 # equal differences, not equal ratios
    marks: ["S ∈ [UW]", "S ∈ [VX]", SU = 4 cm, SW = 6 cm, SV = 5 cm, SX = 7 cm]
    ask: (UV) // (WX) ?
    answer: non
  - id: 14 # a stick and a tree
    marks: [triangle SOL, "A ∈ [SO]", "B ∈ [SL]", (AB) ⊥ (SO), (OL) ⊥ (SO), SA = 3 m, SO = 8 m, AB = 1.5 m]
    sketch: {S: [0, 0], A: [4, 0], O: [8, 0], B: [4, 2], L: [8, 4]}
    ask: OL
    answer: 4 m
  - id: 15
    marks: [triangle RST, "M ∈ [RS]", "N ∈ [RT]", (MN) // (ST), angle RMN = 90°, RM = 4 cm, MN = 3 cm, ST = 7.5 cm]
    ask: RT
    answer: 12.5 cm
  - id: 16
    marks: ["C ∈ [AE]", "C ∈ [BD]", (AB) ⊥ (AE), (DE) ⊥ (AE), CA = 4 cm, CB = 5 cm, CE = 6 cm]
    ask: DE
    answer: 4.5 cm
