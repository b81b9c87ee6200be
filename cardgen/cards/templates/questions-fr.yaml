# Un jeu de questions, à jouer en dominos. Modifiez-le, puis lancez `cardgen check` et `cardgen build` sur ce fichier.
jeu: dominoes
titre: Mes dominos
langue: fr
# Par défaut, les figures ne sont pas à l'échelle : ni la règle ni le rapporteur ne donnent la réponse.
# dessin: exact
# pi: 3,14

# Une carte a des données, en signes ou en toutes lettres, et une question. cardgen démontre la réponse, et la rédige.
# Mettez entre guillemets droits les données qui contiennent des [ ]. La réponse est facultative : elle est vérifiée.
cartes:
  - numéro: 1
    codages: [RST est isocèle en R, angle R = 44°]
    question: angle S
    réponse: 68°
  - numéro: 2
    codages: [triangle ABC, "C sur [BD]", angle ABC = 48°, angle ACD = 110°]
    question: angle BAC
  - numéro: 3
    # Un énoncé complet convient aussi.
    question: EFG est rectangle en E, avec EF = 5 cm et EG = 12 cm. Calcule FG.
  - numéro: 4
    codages: [PQ = 9 cm, QR = 7 cm, "PR = 11,5 cm"]
    question: PQR est-il rectangle en Q ?
    réponse: non
  - numéro: 5
    # Quand les points peuvent se placer de plusieurs façons, un croquis rapide précise laquelle.
    croquis: {A: [0, 3], E: [5, 3], B: [8, 3], C: [0, 0], F: [3, 0], D: [8, 0]}
    codages: ["E sur [AB]", "F sur [CD]", (AB) // (CD), angle AEF = 52°]
    question: angle EFD
  - numéro: 6
    codages: [triangle ABC, "I milieu de [AB]", "J milieu de [AC]", BC = 9 cm]
    question: IJ
  - numéro: 7
    codages: [triangle ABC, angle A = x, angle B = 2x, angle C = x + 20°]
    question: x
  - numéro: 8
    # Une figure usuelle se donne par ses mesures ; son aire ou son périmètre peut en faire partie.
    forme: rectangle
    mesures: [aire = 54 cm², largeur = 6 cm]
    question: longueur
