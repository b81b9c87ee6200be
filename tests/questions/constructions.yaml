# Figures to construct. The tests measure each given that is typed here as `AB = 5` or `angle ABC = 40°`.
title: Constructions
unit: cm
cards:
  - {id: sss, ask: "Construis le triangle ABC tel que AB = 5 cm, AC = 4 cm et BC = 6 cm."}
  - {id: sas, marks: [triangle DEF, DE = 6, DF = 4.5, angle EDF = 50°], ask: construire}
  - {id: asa, ask: "Construct triangle PQR with PQ = 7 cm, angle QPR = 40° and angle PQR = 65°."}
  - {id: aas, marks: [triangle ABC, AB = 6, angle BAC = 40°, angle ACB = 75°], ask: construct}
  - {id: hypotenuse, marks: [triangle ABC, angle BAC = 90°, AB = 4, BC = 7], ask: Tracer en vraie grandeur}
  - {id: isosceles, marks: [RST isocèle en R, ST = 5, angle SRT = 40°], ask: construct}
  - {id: square, marks: [carré ABCD, AC = 6], ask: construct}
  - {id: rectangle, marks: [rectangle MNOP, MN = 5, MO = 7], ask: construct}
  - {id: rhombus, ask: "ABCD est un losange tel que AC = 7 cm et BD = 4 cm. Construis-le à la règle et à l'équerre."}
  - {id: parallelogram, marks: [parallélogramme ABCD, AB = 6, AD = 3.5, angle BAD = 60°], ask: construct}
  - {id: kite, marks: [ABCD est un cerf-volant, AB = 3, AD = 3, BC = 5, BD = 4], ask: construct}
  - {id: trapezoid, marks: [quadrilatère ABCD, (AB) // (CD), AB = 7, CD = 3, AD = 4, BC = 3.5], ask: construct}
  - {id: diagonal, marks: [quadrilatère ABCD, AB = 5, BC = 4, CD = 3, DA = 4.5, AC = 6], ask: construct}
  - {id: height, marks: [triangle ABC, AB = 4, AC = 5, BC = 8, H est le pied de la hauteur issue de B], ask: construct}
  - id: bisector
    marks: [triangle ABC, AB = 6, AC = 5, BC = 7, "M sur [BC]", "[AM) est la bissectrice de l'angle BAC"]
    ask: construct
  - {id: circle, marks: ["cercle de diamètre [AB]", AB = 6, C est sur le cercle, AC = 2.5], ask: construct}
  - {id: house, marks: [carré ABCD, AB = 4, BCE équilatéral, E à l'extérieur de ABCD], ask: construct}
  - {id: upright, marks: [rectangle ABCD, AB = 18, BC = 3], ask: construct}
