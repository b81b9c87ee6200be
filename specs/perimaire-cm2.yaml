# Rectangles to calculate meet figures to count: the same area with another perimeter, and the reverse. A bare number is in cm.
game: perimaire
title: Carrés et rectangles
english-title: Squares and rectangles
level: cm2
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
colour: red
unit: cm
cards:
  - id: 1
    area: 20
    perimeter: 18
    shape: rectangle
    measures: [length = 5, width = 4]
  - id: 2
    area: 18
    perimeter: 18
    shape: rectangle
    measures: [length = 6, width = 3]
  - id: 3
    area: 16
    perimeter: 16
    shape: square
    measures: [side = 4]
  - id: 4
    area: 16
    perimeter: 18
    figure: |
      #####
      #####
      ###..
      ###..
  - id: 5
    area: 24
    perimeter: 20
    shape: rectangle
    measures: [length = 6, width = 4]
  - id: 6
    area: 16
    perimeter: 20
    shape: rectangle
    measures: [length = 8, width = 2]
  - id: 7
    area: 18
    perimeter: 20
    figure: |
      ###..
      ###..
      ###..
      ####.
      #####
  - id: 8
    area: 25
    perimeter: 20
    shape: square
    measures: [side = 5]
  - id: 9
    area: 24
    perimeter: 22
    shape: rectangle
    measures: [length = 8, width = 3]
  - id: 10
    area: 20
    perimeter: 20
    figure: |
      .###.
      #####
      #####
      ####.
      .###.
  - id: 11
    area: 18
    perimeter: 22
    shape: rectangle
    measures: [length = 9, width = 2]
  - id: 12
    area: 18
    perimeter: 22
    figure: |
      ##.##
      ##.##
      #####
      #####
  - id: 13
    area: 16
    perimeter: 22
    figure: |
      ####
      ####
      ##..
      ##..
      ####
  - id: 14
    area: 20
    perimeter: 24
    shape: rectangle
    measures: [length = 10, width = 20 mm]
  - id: 15
    area: 20
    perimeter: 22
    figure: |
      #...#
      #####
      #####
      #####
      .###.
  - id: 16
    area: 20
    perimeter: 21
    shape: rectangle
    measures: [length = 8, width = 2.5]
  - id: 17
    area: 18
    perimeter: 24
    figure: |
      .####
      #####
      #####
      #...#
      #...#
  - id: 18
    area: 20
    perimeter: 24
    figure: |
      ##.##
      ##.##
      #####
      ####.
      ###..
  - id: 19
    area: 18
    perimeter: 17.2
    shape: rectangle
    measures: [length = 5, width = 3.6]
  - id: 20
    area: 16
    perimeter: 24
    figure: |
      .####
      ###..
      ###..
      ###..
      ..###
