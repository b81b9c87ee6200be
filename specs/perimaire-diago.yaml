# Périmaire DIAGO, with half squares. Labels, areas and perimeters are those of the classroom game; the figures are ours.
game: perimaire
title: Périmaire DIAGO
level: cm2
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
grid: 3
cards:
  - id: 1
    area: 6
    perimeter: 6 + 4√2
    figure: |
      ◢#◣
      ###
      ◥.◤
  - id: 2
    area: 5
    perimeter: 4 + 4√2
    figure: |
      .◢#
      ◢#◤
      #◤.
  - id: 3
    area: 4
    perimeter: 4 + 4√2
    figure: |
      ..◢
      .◢#
      ◢#◤
  - id: 4
    area: 4
    perimeter: 6 + 4√2
    figure: |
      .◢◤
      ##.
      .◥◣
  - id: 5
    area: 4
    perimeter: 8 + 2√2
    figure: |
      ..◢
      ..#
      ◢##
  - id: 6
    area: 4
    perimeter: 6 + 4√2
    figure: |
      ..◢
      ◢◢#
      #◤.
  - id: 7
    area: 4
    perimeter: 4 + 4√2
    figure: |
      ◢#◣
      #◤.
      ◥..
  - id: 8
    area: 6
    perimeter: 8 + 2√2
    figure: |
      .#◣
      ###
      ◥#.
  - id: 9
    area: 5
    perimeter: 8 + 2√2
    figure: |
      #..
      #◣.
      ◥##
  - id: 10
    area: 5
    perimeter: 8 + 2√2
    figure: |
      .#.
      ###
      ◥◤.
  - id: 11
    area: 5
    perimeter: 6 + 4√2
    figure: |
      #◤.
      #◣.
      ◥#◣
  - id: 12
    area: 6
    perimeter: 8 + 2√2
    figure: |
      ###
      ◥#◤
      .#.
  - id: 13
    area: 4
    perimeter: 4 + 4√2
    figure: |
      ◢◣.
      ◥##
      .◤.
  - id: 14
    area: 6
    perimeter: 6 + 4√2
    figure: |
      .##
      ◢#◤
      ◥#◣
  - id: 15
    area: 6
    perimeter: 8 + 2√2
    figure: |
      #◣.
      ##◣
      .##
  - id: 16
    area: 4
    perimeter: 8 + 2√2
    figure: |
      #..
      ◥#◣
      ..#
  - id: 17
    area: 4
    perimeter: 6 + 4√2
    figure: |
      ◢#◣
      .◤#
      ..◥
  - id: 18
    area: 4
    perimeter: 4 + 4√2
    figure: |
      ..#
      ◢#◤
      ◥◤.
  - id: 19
    area: 4
    perimeter: 8 + 2√2
    figure: |
      ◥#◤
      .#.
      .#.
  - id: 20
    area: 5
    perimeter: 4 + 4√2
    figure: |
      .#.
      ◢#◣
      ◥#◤
  - id: 21
    area: 6
    perimeter: 4 + 4√2
    figure: |
      ◢◣.
      ##◣
      ##◤
  - id: 22
    area: 6
    perimeter: 4 + 4√2
    figure: |
      .#◣
      ◢##
      ◥#◤
  - id: 23
    area: 5
    perimeter: 8 + 2√2
    figure: |
      ###
      .◥#
      ..◥
  - id: 24
    area: 6
    perimeter: 6 + 4√2
    figure: |
      #◢◣
      ◥##
      .#◤
  - id: 25
    area: 5
    perimeter: 4 + 4√2
    figure: |
      ##◣
      ◥#◤
      .◤.
  - id: 26
    area: 4
    perimeter: 6 + 4√2
    figure: |
      ◥◣.
      ◢#◤
      .#.
  - id: 27
    area: 5
    perimeter: 6 + 4√2
    figure: |
      .◢◣
      ###
      .◥◥
  - id: 28
    area: 6
    perimeter: 6 + 4√2
    figure: |
      ◢◣.
      ##◣
      ◢##
  - id: 29
    area: 5
    perimeter: 6 + 4√2
    figure: |
      ##◢
      ◥#◤
      .◤.
  - id: 30
    area: 5
    perimeter: 4 + 4√2
    figure: |
      ◢#◤
      ##.
      ◥◤.
  - id: 31
    area: 5
    perimeter: 8 + 2√2
    figure: |
      .◢◣
      .##
      ##.
  - id: 32
    area: 6
    perimeter: 8 + 2√2
    figure: |
      ◢#◣
      ###
      ..#
