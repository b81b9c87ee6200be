# Pik-poly for the 5e (age 12). Every figure is sketched freehand and untrue, so that only its marks give its nature.
game: pikpoly
title: Pik-poly à main levée
english-title: Freehand Pik-poly
level: 5e
chapter: Triangles et quadrilatères
english-chapter: Triangles and quadrilaterals
language: fr
drawing: main levée
cards:
  - {id: 1, points: MNP, nature: triangle rectangle isocèle en M, marks: [MN = MP, angle N = 45°]}
  - {id: 2, points: CIEL, nature: parallélogramme, marks: [CI = EL = 5 cm, IE = LC = 4 cm]}
  - {id: 3, points: BLEU, nature: cerf-volant, marks: [BL = BU, EL = EU]}
  - {id: 4, points: MNPQ, nature: quadrilatère quelconque, marks: [(MP) ⊥ (NQ)]}
  - {id: 5, points: UVW, nature: triangle rectangle en U, marks: [angle V = 35°, angle W = 55°]}
  - {id: 6, points: VERT, nature: carré, marks: [VERT est un losange, VR = ET]}
  - {id: 7, points: SOL, nature: triangle rectangle isocèle en S, marks: [angle S = 90°, angle L = 45°]}
  - {id: 8, points: GHK, nature: triangle équilatéral, marks: [angle G = angle H, HG = HK]}
  - {id: 9, points: ABCD, nature: rectangle, marks: [OA = OB = OC = OD]}
  - {id: 10, points: PQRS, nature: losange, marks: ["K milieu de [PR]", "K milieu de [QS]", (PR) ⊥ (QS)]}
  - {id: 11, points: KLM, nature: triangle équilatéral, marks: [KL = KM, angle L = 60°]}
  - {id: 12, points: LUNE, nature: quadrilatère quelconque}
  - {id: 13, points: STUV, nature: trapèze, marks: [angle TSU = angle SUV]}
  - {id: 14, points: RST, nature: triangle isocèle en R, marks: [angle R = 40°, angle S = 70°]}
  - {id: 15, points: WXYZ, nature: rectangle, marks: [WXYZ est un parallélogramme, angle X = 90°]}
  - {id: 16, points: JKLM, nature: trapèze, marks: [(JK) // (LM), KL = MJ]}
  - {id: 17, points: NOIR, nature: carré, marks: [NO = OI = IR = RN, angle N = 90°]}
  - {id: 18, points: RSTU, nature: losange, marks: [RSTU est un parallélogramme, RS = ST]}
  - {id: 19, points: DEF, nature: triangle isocèle en E, marks: [DE = 45 mm, EF = 4.5 cm]}
  - {id: 20, points: ROSE, nature: rectangle, marks: [ROSE est un parallélogramme, RS = OE]}
  - {id: 21, points: DEFG, nature: quadrilatère quelconque, marks: [DF = EG]}
  - {id: 22, points: MER, nature: triangle quelconque, marks: [angle M = 48°, angle E = 62°]}
  - {id: 23, points: EFGH, nature: parallélogramme, marks: ["I milieu de [EG]", "I milieu de [FH]"]}
  - {id: 24, points: EFGH, nature: losange, marks: [EFGH est un parallélogramme, angle FEG = 35°, angle EFH = 55°]}
