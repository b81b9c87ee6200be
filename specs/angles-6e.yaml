# Adjacent, vertical and supplementary angles, and bisectors: one step, then two.
game: dominoes
title: Calculs d’angles
english-title: Angle facts
level: 6e
chapter: Angles
english-chapter: Angles
language: fr
colour: orange
cards:
  - id: 1
    marks: [les angles BAC et CAD sont adjacents, angle BAC = 35°, angle CAD = 40°]
    ask: angle BAD
    answer: 75°
  - id: 2
    marks: ["O ∈ [EF]", angle EOG = 130°]
    ask: angle GOF
    answer: 50°
  - id: 3
    marks: ["I ∈ [AC]", "I ∈ [BD]", angle AIB = 65°]
    ask: angle CID
    answer: 65°
  - id: 4
    marks: [les angles RST et TSU sont adjacents, angle RSU = 90°, angle RST = 55°]
    ask: angle TSU
    answer: 35°
  - id: 5
    marks: ["[OM) est la bissectrice de l'angle LON", angle LOM = 40°]
    ask: angle LON
    answer: 80°
  - id: 6
    marks: ["N ∈ [MP]", angle PNR = 47°]
    ask: angle MNR
    answer: 133°
  - id: 7
    marks: [les angles EFG et GFH sont adjacents, angle EFH = 115°, angle GFH = 45°]
    ask: angle EFG
    answer: 70°
  - id: 8 # not vertical angles
    marks: ["K ∈ [RT]", "K ∈ [SU]", angle RKS = 125°]
    ask: angle SKT
    answer: 55°
  - id: 9
    marks: ["[BE) est la bissectrice de l'angle ABC", angle ABC = 96°]
    ask: angle EBC
    answer: 48°
  - id: 10
    marks: ["P ∈ [JL]", "P ∈ [KM]", angle KPL = 118°]
    ask: angle JPM
    answer: 118°
  - id: 11
    marks: [les angles UVW et WVX sont adjacents, angle UVW = 52°, angle WVX = 38°]
    ask: (UV) ⊥ (VX) ?
    answer: oui
  - id: 12 # it looks right
    marks: [les angles CDE et EDF sont adjacents, angle CDE = 43°, angle EDF = 49°]
    ask: (CD) ⊥ (DF) ?
    answer: non
  - id: 13
    marks: ["O ∈ [AB]", angle AOC = 50°, angle DOB = 45°]
    sketch: {A: [-5, 0], O: [0, 0], B: [5, 0], C: [-3, 4], D: [3.5, 3.5]}
    ask: angle COD
    answer: 85°
  - id: 14
    marks: ["I ∈ [EF]", angle GIH = 90°, angle EIG = 32°]
    sketch: {E: [-5, -1], I: [0, 0], F: [5, 1], G: [-4.5, 2], H: [2, 4.5]}
    ask: angle HIF
    answer: 58°
  - id: 15
    marks: ["S ∈ [RT]", "[SV) est la bissectrice de l'angle UST", angle RSU = 60°]
    ask: angle VST
    answer: 60°
  - id: 16
    marks: ["M ∈ [AC]", "M ∈ [BD]", "[ME) est la bissectrice de l'angle AMB", angle AME = 62°]
    sketch: {A: [3, 4], M: [0, 0], C: [-3, -4], B: [-6, 0], D: [6, 0], E: [-2.5, 4.5]}
    ask: angle CMD
    answer: 124°
