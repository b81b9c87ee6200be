# Un jeu de Pik-poly. Modifiez-le, puis lancez `cardgen check` et `cardgen build` sur ce fichier.
jeu: pikpoly
titre: Mon Pik-poly
langue: fr

# Une figure est un triangle ABC ou un quadrilatère ABCD, dont les diagonales se coupent en O.
# Sa nature est le nom le plus précis que prouvent ses codages : cardgen le vérifie, et trace la figure.
# Codages : AB = CD, AB // CD, AC ⊥ BD (ou AC perp BD), angle A = angle C, angle A = 90, AB = 4.
# Gardez 12 ou 24 cartes, pour que 3 ou 4 pions soient régulièrement espacés.
cartes:
  - numéro: 1
    nature: losange
    codages: [AB = BC = CD = DA]
  - numéro: 2
    nature: triangle rectangle
    codages: [angle A = 90]
  - numéro: 3
    nature: carré
    codages: [AB = BC = CD = DA, angle A = 90]
  - numéro: 4
    nature: triangle isocèle
    codages: [AB = AC]
  - numéro: 5
    nature: rectangle
    codages: [OA = OB = OC = OD]
  - numéro: 6
    nature: trapèze
    codages: [AB // CD]
  - numéro: 7
    nature: triangle isocèle
    codages: [angle B = angle C]
  - numéro: 8
    nature: carré
    codages: [OA = OB = OC = OD, AC ⊥ BD]
  - numéro: 9
    nature: triangle rectangle
    codages: [AB = 3, AC = 4, BC = 5]
  - numéro: 10
    nature: trapèze
    codages: [AB // CD, CD = DA]
  - numéro: 11
    nature: rectangle
    codages: [angle A = angle B = angle C = 90]
    # Facultatif : votre propre texte pour le tableau autocorrectif.
    # propriété: trois angles droits suffisent
  - numéro: 12
    nature: losange
    codages: [OA = OC, OB = OD, AC ⊥ BD]
    # Facultatif : votre propre figure, en coordonnées exactes (4 ; 3/2 ; 2√3).
    points: {A: [0, 0], B: [4, 1], C: [5, 5], D: [1, 4]}
