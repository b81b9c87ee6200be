# The angle sum, then the equal angles of special triangles, then two steps. Each answer comes twice, by different roads.
game: pikpoly
title: Les angles du triangle
english-title: Angles in a triangle
level: 6e
chapter: Angles d’un triangle
english-chapter: Angles in a triangle
language: fr
colour: red
cards:
  - id: 1
    marks: [triangle ABC, angle A = 60°, angle B = 70°]
    ask: angle C
    answer: 50°
  - id: 2
    marks: [triangle RST, angle R = 90°, angle S = 55°]
    ask: angle T
    answer: 35°
  - id: 3
    marks: [EFG est équilatéral]
    ask: angle F
    answer: 60°
  - id: 4
    marks: [triangle NOP, angle N = 117°, angle P = 23°]
    ask: angle O
    answer: 40°
  - id: 5
    marks: [triangle DEF, angle D = 62°, angle E = 48°]
    ask: angle F
    answer: 70°
  - id: 6
    marks: [triangle SOL, SO = SL, angle O = 50°]
    ask: angle S
    answer: 80°
  - id: 7 # 40° is at the apex
    marks: [triangle UVW, UV = UW, angle U = 40°]
    ask: angle V
    answer: 70°
  - id: 8
    marks: [triangle GHK, HG = HK, angle H = 100°]
    ask: angle K
    answer: 40°
  - id: 9
    marks: [triangle BUS, BU = BS, angle B = 60°]
    ask: angle S
    answer: 60°
  - id: 10
    marks: [triangle EFG, "G ∈ [FH]", angle EFG = 45°, angle FEG = 35°]
    ask: angle EGH
    answer: 80°
  - id: 11
    marks: [triangle IJK, "K ∈ [JL]", IJ = IK, angle IKL = 115°]
    ask: angle JIK
    answer: 50°
  - id: 12
    marks: [triangle KLM, "H ∈ [LM]", (KH) ⊥ (LM), angle LKM = 90°, angle KLM = 35°]
    ask: angle HKM
    answer: 35°
