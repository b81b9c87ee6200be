# Format 1, with every field. This file never changes: decks like it must open for ever.
format: 1
game: perimaire
title: Périmaire, cœur de cible
language: fr
card-size: poker
colour: "#336699"
grid: 4x3
cards:
  # Whole and half squares
  - id: 3
    area: 4  # two squares and four halves
    perimeter: 4 + 4√2
    figure: |
      ..◢
      .◢#
      ◢#◤
  - id: B
    area: 9/2
    figure: "L../#L./##L"
  # Outlines
  - id: "007"
    area: 8
    perimeter: 16
    outline: [[0, 0], [3, 0], [3, 3], [0, 3]]
    holes: [[[1, 1], [2, 1], [2, 2], [1, 2]]]
  - {figure: "...\n##.\n##."}
  - {area: "4,5", figure: "##L/##."}
  - {area: 8, figure: "####/####"}
