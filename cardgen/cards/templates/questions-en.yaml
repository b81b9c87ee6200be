# A deck of questions, to play as dominoes. Edit it, then run `cardgen check` and `cardgen build` on this file.
game: dominoes
title: My dominoes
language: en
# By default, figures are not to scale: neither a ruler nor a protractor gives the answer.
# drawing: exact
# pi: 3.14

# A card has givens, in signs or in words, and a question. cardgen proves the answer, and writes its working.
# Put quotes round a given that has [ ]. The answer is optional: it is checked.
cards:
  - id: 1
    marks: [RST is isosceles at R, angle R = 44°]
    ask: angle S
    answer: 68°
  - id: 2
    marks: [triangle ABC, "C on [BD]", angle ABC = 48°, angle ACD = 110°]
    ask: angle BAC
  - id: 3
    # A whole exercise will do too.
    ask: EFG is right-angled at E, with EF = 5 cm and EG = 12 cm. Find FG.
  - id: 4
    marks: [PQ = 9 cm, QR = 7 cm, PR = 11.5 cm]
    ask: Is PQR right-angled at Q?
    answer: "no"
  - id: 5
    # Where the points could lie in several ways, a rough sketch says which.
    sketch: {A: [0, 3], E: [5, 3], B: [8, 3], C: [0, 0], F: [3, 0], D: [8, 0]}
    marks: ["E on [AB]", "F on [CD]", (AB) // (CD), angle AEF = 52°]
    ask: angle EFD
  - id: 6
    marks: [triangle ABC, "I is the midpoint of [AB]", "J is the midpoint of [AC]", BC = 9 cm]
    ask: IJ
  - id: 7
    marks: [triangle ABC, angle A = x, angle B = 2x, angle C = x + 20°]
    ask: x
  - id: 8
    # A usual shape is given by its measures, even backwards.
    shape: rectangle
    measures: [area = 54 cm², width = 6 cm]
    ask: length
