# Périmaire for 6e: rectangles and compound figures, with decimals and units to convert. A bare number is in cm.
game: perimaire
title: Périmaire 6e
english-title: Compound shapes
level: 6e
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
colour: green
unit: cm
drawing: dimensions
cards:
  - id: 1
    area: 24
    perimeter: 25
    outline: [[0, 0], [8, 0], [8, 4.5], [4, 4.5], [4, 1.5], [0, 1.5]]
  - id: 2
    area: 36
    perimeter: 26
    outline: [[0, 0], [6, 0], [6, 2], [8, 2], [8, 5], [0, 5]]
  - id: 3 # a unit to convert
    area: 36
    perimeter: 25
    shape: rectangle
    measures: [length = 8, width = 45 mm]
  - id: 4
    area: 36
    perimeter: 26
    shape: rectangle
    measures: [length = 9, width = 4]
  - id: 5 # the perimeter of its box, and a smaller area
    area: 24
    perimeter: 22
    outline: [[0, 0], [5, 0], [5, 4], [2, 4], [2, 6], [0, 6]]
  - id: 6
    area: 24
    perimeter: 24
    outline: [[0, 0], [3, 0], [3, 2], [6, 2], [6, 6], [3, 6], [3, 4], [0, 4]]
  - id: 7
    area: 30
    perimeter: 22
    shape: rectangle
    measures: [length = 6, width = 5]
  - id: 8 # a diameter of 4, where the other curved figure has a radius of 4
    area: 24
    perimeter: 12 + 4π
    outline: [[0, 0], [6, 0], half-circle, [6, 4], [0, 4], half-circle in]
  - id: 9 # the edge of a hole counts
    area: 24
    perimeter: 32
    outline: [[0, 0], [6, 0], [6, 5], [0, 5]]
    holes: [[[1.5, 1.5], [4.5, 1.5], [4.5, 3.5], [1.5, 3.5]]]
  - id: 10
    area: 30
    perimeter: 24
    outline: [[2.5, 0], [7, 0], [7, 5], [0, 5], [0, 2], [2.5, 2]]
  - id: 11
    area: 36
    perimeter: 32
    outline: [[0, 0], [10, 0], [10, 2], [7, 2], [7, 6], [3, 6], [3, 2], [0, 2]]
  - id: 12
    area: 36
    perimeter: 25
    outline: [[0, 0], [6, 0], [6, 6.5], [2, 6.5], [2, 5], [0, 5]]
  - id: 13
    area: 30
    perimeter: 24
    outline: [[0, 0], [6, 0], [6, 6], [3, 6], [3, 4], [0, 4]]
  - id: 14 # the perimeter of the square of side 6, and another area
    area: 24
    perimeter: 24
    outline: [[0, 0], [6, 0], [6, 6], [4, 6], [4, 4], [2, 4], [2, 2], [0, 2]]
  - id: 15
    area: 30
    perimeter: 25
    outline: [[0, 0], [3, 0], [3, 3], [6, 3], [6, 6.5], [0, 6.5]]
  - id: 16
    area: 30
    perimeter: 26
    outline: [[0, 0], [4, 0], [4, 9], [2, 9], [2, 6], [0, 6]]
  - id: 17 # a unit to convert
    area: 36
    perimeter: 24
    shape: square
    measures: [side = 0.6 dm]
  - id: 18 # a unit to convert
    area: 24
    perimeter: 22
    shape: rectangle
    measures: [length = 8, width = 30 mm]
  - id: 19
    area: 24
    perimeter: 22
    outline: [[1.5, 0], [4.5, 0], [4.5, 2], [6, 2], [6, 5], [0, 5], [0, 2], [1.5, 2]]
  - id: 20
    area: 36
    perimeter: 26
    outline: [[0, 0], [7, 0], [7, 4], [4, 4], [4, 6], [0, 6]]
  - id: 21
    area: 30
    perimeter: 32
    outline: [[0, 0], [7, 0], [7, 6], [5.5, 6], [5.5, 3], [1.5, 3], [1.5, 6], [0, 6]]
  - id: 22
    area: 30
    perimeter: 25
    outline: [[0, 0], [5, 0], [5, 2], [8, 2], [8, 4.5], [0, 4.5]]
  - id: 23
    area: 30
    perimeter: 26
    outline: [[0, 0], [7, 0], [7, 3], [5, 3], [5, 6], [2, 6], [2, 3], [0, 3]]
  - id: 24 # what sticks out fills what is bitten out
    area: 24
    perimeter: 12 + 4π
    outline: [[0, 0], [6, 0], quarter-circle, [10, 4], [4, 4], quarter-circle in]
  - id: 25
    area: 36
    perimeter: 32
    outline: [[0, 0], [6, 0], [6, 2], [9, 2], [9, 7], [7, 7], [7, 4], [0, 4]]
  - id: 26 # a unit to convert
    area: 30
    perimeter: 26
    shape: rectangle
    measures: [length = 1 dm, width = 3]
  - id: 27
    area: 30
    perimeter: 26
    outline: [[0, 0], [7, 0], [7, 6], [4, 6], [4, 4], [2, 4], [2, 2], [0, 2]]
  - id: 28 # a notch takes area away, and adds to the perimeter
    area: 24
    perimeter: 26
    outline: [[0, 0], [6, 0], [6, 5], [4.5, 5], [4.5, 3], [1.5, 3], [1.5, 5], [0, 5]]
