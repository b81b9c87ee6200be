# Périmaire 4×4. Labels, areas and perimeters are those of the classroom game; the figures are ours.
game: perimaire
title: Périmaire 4×4
level: cm1
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
colour: blue
grid: 4
cards:
  - id: 1
    area: 12
    perimeter: 18
    figure: |
      ###.
      .###
      .###
      ###.
  - id: 2
    area: 12
    perimeter: 18
    figure: |
      #..#
      ####
      ####
      ..##
  - id: 3
    area: 13
    perimeter: 16
    figure: |
      ..##
      .###
      ####
      ####
  - id: 4
    area: 12
    perimeter: 16
    figure: |
      .##.
      ####
      ####
      .##.
  - id: 5
    area: 13
    perimeter: 20
    figure: |
      ##.#
      ####
      .###
      ###.
  - id: 6
    area: 13
    perimeter: 16
    figure: |
      ###.
      ####
      ####
      .##.
  - id: 7
    area: 11
    perimeter: 20
    figure: |
      ##..
      .##.
      ####
      ##.#
  - id: 8
    area: 11
    perimeter: 16
    figure: |
      ##..
      ####
      .###
      .##.
  - id: 9
    area: 13
    perimeter: 18
    figure: |
      ####
      .###
      .###
      ###.
  - id: 10
    area: 12
    perimeter: 16
    figure: |
      ##..
      ##..
      ####
      ####
  - id: 11
    area: 11
    perimeter: 18
    figure: |
      ####
      ####
      #..#
      #...
  - id: 12
    area: 11
    perimeter: 18
    figure: |
      #.#.
      ###.
      .###
      .###
  - id: 13
    area: 12
    perimeter: 18
    figure: |
      ###.
      ###.
      ##..
      ####
  - id: 14
    area: 12
    perimeter: 20
    figure: |
      ####
      .##.
      .##.
      ####
  - id: 15
    area: 11
    perimeter: 20
    figure: |
      ...#
      ####
      ##..
      ####
  - id: 16
    area: 11
    perimeter: 16
    figure: |
      ####
      ###.
      ###.
      #...
  - id: 17
    area: 13
    perimeter: 18
    figure: |
      .##.
      ####
      ####
      ##.#
  - id: 18
    area: 13
    perimeter: 20
    figure: |
      ###.
      ####
      ##.#
      ##.#
  - id: 19
    area: 12
    perimeter: 16
    figure: |
      ####
      ####
      .##.
      .##.
  - id: 20
    area: 13
    perimeter: 16
    figure: |
      .###
      ####
      ###.
      ###.
  - id: 21
    area: 11
    perimeter: 18
    figure: |
      ##..
      .###
      ###.
      ###.
  - id: 22
    area: 11
    perimeter: 20
    figure: |
      #.#.
      ####
      ###.
      #.#.
  - id: 23
    area: 12
    perimeter: 18
    figure: |
      .###
      ####
      ###.
      #.#.
  - id: 24
    area: 13
    perimeter: 20
    figure: |
      ###.
      ####
      ###.
      #.##
  - id: 25
    area: 11
    perimeter: 16
    figure: |
      .##.
      ####
      ####
      .#..
  - id: 26
    area: 13
    perimeter: 18
    figure: |
      ####
      ###.
      ####
      ##..
  - id: 27
    area: 11
    perimeter: 18
    figure: |
      ..##
      #.##
      ####
      ##..
  - id: 28
    area: 12
    perimeter: 20
    figure: |
      #..#
      #..#
      ####
      ####
  - id: 29
    area: 12
    perimeter: 20
    figure: |
      .#.#
      ####
      .###
      ###.
  - id: 30
    area: 11
    perimeter: 16
    figure: |
      .###
      .###
      .##.
      ###.
  - id: 31
    area: 13
    perimeter: 20
    figure: |
      ####
      ..##
      ####
      .###
  - id: 32
    area: 12
    perimeter: 16
    figure: |
      ###.
      ####
      .###
      ..##
  - id: 33
    area: 11
    perimeter: 20
    figure: |
      ####
      ...#
      .###
      .###
  - id: 34
    area: 12
    perimeter: 20
    figure: |
      ..##
      ####
      ##.#
      ##.#
  - id: 35
    area: 13
    perimeter: 16
    figure: |
      ###.
      ###.
      ###.
      ####
  - id: 36
    area: 13
    perimeter: 18
    figure: |
      ####
      ####
      #.##
      ..##
