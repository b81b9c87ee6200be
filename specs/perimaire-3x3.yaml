# Périmaire 3×3: all 24 figures of whole squares that span a 3×3 grid. Labels, areas and perimeters are those of the
# classroom game; which figure of an area and perimeter bears which label is our choice.
game: perimaire
title: Périmaire 3×3
level: cm1
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
colour: orange
grid: 3
cards:
  - id: A
    area: 6
    perimeter: 14
    figure: |
      .##
      ##.
      .##
  - id: B
    area: 5
    perimeter: 12
    figure: |
      .#.
      ###
      .#.
  - id: C
    area: 6
    perimeter: 12
    figure: |
      ###
      .##
      ..#
  - id: D
    area: 7
    perimeter: 12
    figure: |
      .##
      ###
      ##.
  - id: E
    area: 8
    perimeter: 12
    figure: |
      .##
      ###
      ###
  - id: F
    area: 7
    perimeter: 16
    figure: |
      #.#
      ###
      #.#
  - id: G
    area: 5
    perimeter: 12
    figure: |
      ##.
      .#.
      .##
  - id: H
    area: 5
    perimeter: 12
    figure: |
      .##
      ##.
      #..
  - id: I
    area: 6
    perimeter: 12
    figure: |
      .#.
      ###
      ##.
  - id: J
    area: 7
    perimeter: 16
    figure: |
      .##
      #.#
      ###
  - id: K
    area: 6
    perimeter: 12
    figure: |
      ###
      ##.
      .#.
  - id: L
    area: 9
    perimeter: 12
    figure: |
      ###
      ###
      ###
  - id: M
    area: 7
    perimeter: 16
    figure: |
      ###
      #.#
      #.#
  - id: N
    area: 5
    perimeter: 12
    figure: |
      ..#
      ###
      ..#
  - id: O
    area: 6
    perimeter: 12
    figure: |
      #..
      ###
      .##
  - id: P
    area: 5
    perimeter: 12
    figure: |
      ..#
      ..#
      ###
  - id: Q
    area: 7
    perimeter: 12
    figure: |
      ###
      ###
      .#.
  - id: R
    area: 7
    perimeter: 12
    figure: |
      ##.
      ##.
      ###
  - id: S
    area: 6
    perimeter: 14
    figure: |
      #..
      ###
      #.#
  - id: T
    area: 8
    perimeter: 16
    figure: |
      ###
      #.#
      ###
  - id: U
    area: 5
    perimeter: 12
    figure: |
      #..
      ###
      .#.
  - id: V
    area: 8
    perimeter: 14
    figure: |
      ###
      ###
      #.#
  - id: W
    area: 6
    perimeter: 14
    figure: |
      ###
      #..
      ##.
  - id: X
    area: 7
    perimeter: 14
    figure: |
      ###
      .##
      ##.
