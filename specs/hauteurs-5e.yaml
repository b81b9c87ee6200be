# A median halves a side and the area; a height makes a right angle and gives the area. In an isosceles triangle they meet.
game: dominoes
title: Hauteurs et médianes
english-title: Heights and medians
level: 5e
chapter: Hauteurs et médianes
english-chapter: Heights and medians
language: fr
colour: brown
cards:
  - id: 1
    marks: [triangle ABC, "[AM] est une médiane", BC = 9 cm]
    ask: BM
    answer: 4.5 cm
  - id: 2
    marks: [triangle RST, "[SI] est une médiane", RI = 3.5 cm, RS = 5 cm]
    ask: RT
    answer: 7 cm
  - id: 3
    marks: [triangle EFG, "H ∈ [FG]", "[EH] est une hauteur", angle EFG = 62°]
    ask: angle FEH
    answer: 28°
  - id: 4
    marks: [triangle KLM, "H ∈ [LM]", "[KH] est une hauteur", LM = 8 cm, KH = 5 cm]
    ask: aire de KLM
    answer: 20 cm²
  - id: 5 # a slanted side is no height
    marks: [triangle UVW, "K ∈ [UW]", "[VK] est une hauteur", UW = 9 cm, VK = 4 cm, UV = 5 cm]
    ask: aire de UVW
    answer: 18 cm²
  - id: 6
    marks: [triangle DEF, "[DM] est une médiane", l'aire de DEF est 26 cm²]
    ask: aire de DEM
    answer: 13 cm²
  - id: 7
    marks: [triangle IJK, IJ = IK, "H ∈ [JK]", "[IH] est une hauteur", JK = 11 cm]
    ask: HK
    answer: 5.5 cm
  - id: 8
    marks: [triangle MNP, MN = MP, "[MI] est une médiane", angle MNP = 55°]
    ask: angle NMI
    answer: 35°
  - id: 9 # the height falls outside
    marks: [triangle ABC, "C ∈ [BH]", "[AH] est une hauteur", BC = 5 cm, CH = 2 cm, AH = 6 cm]
    ask: aire de ABC
    answer: 15 cm²
  - id: 10
    marks: [triangle RST, "H ∈ [ST]", "[RH] est une hauteur", SH = 3 cm, HT = 7 cm, RH = 6 cm]
    ask: aire de RST
    answer: 30 cm²
  - id: 11
    marks: [triangle LAC, "H ∈ [AC]", "[LH] est une hauteur", angle LAC = 50°, angle ALC = 75°]
    ask: angle HLC
    answer: 35°
  - id: 12
    marks: [triangle EFG, "[EM] est une médiane", "H ∈ [FM]", (EH) ⊥ (FG), FG = 12 cm, EH = 7 cm]
    ask: aire de EMG
    answer: 21 cm²
