# Périmaire for 5e: triangles, parallelograms and discs. No value needs Pythagoras' theorem. A bare number is in cm.
game: perimaire
title: Périmaire 5e
english-title: Triangles and circles
level: 5e
chapter: Aires et périmètres
english-chapter: Area and perimeter
language: fr
colour: pink
unit: cm
drawing: dimensions
cards:
  - id: 1
    area: 18
    perimeter: 20
    shape: trapezoid
    measures: [base = 8, base = 4, side = 3, side = 5]
  - id: 2 # the base is the shorter side
    area: 18
    perimeter: 24
    shape: parallelogram
    measures: [base = 4, side = 8, height = 45 mm]
  - id: 3
    area: 21
    perimeter: 24
    shape: parallelogram
    measures: [base = 7, side = 5, height = 3]
  - id: 4 # the sides of the 6 by 4 rectangle, and another area
    area: 18
    perimeter: 20
    shape: parallelogram
    measures: [base = 6, side = 4, height = 3]
  - id: 5 # what sticks out fills what is bitten out
    area: 18
    perimeter: 6π
    outline: [[0, 3], quarter-circle in, [3, 0], quarter-circle in, [6, 3], half-circle]
  - id: 6
    area: 21
    perimeter: 24
    outline: [[0, 0], [5, 0], [5, 5], [3.5, 5], [3.5, 3], [1.5, 3], [1.5, 5], [0, 5]]
  - id: 7
    area: 24
    perimeter: 24
    outline: [[2, 0], [6, 0], [6, 3], [8, 3], [4, 6], [0, 3], [2, 3]]
  - id: 8
    area: 9π
    perimeter: 12 + 3π
    shape: quarter-disc
    measures: [radius = 6]
  - id: 9
    area: 24
    perimeter: 24
    outline: [[0, 0], [6, 0], [6, 3], [3, 7], [3, 3], [0, 3]]
  - id: 10
    area: 18
    perimeter: 24
    shape: parallelogram
    measures: [base = 9, side = 3, height = 2]
  - id: 11
    area: 21
    perimeter: 20
    shape: rhombus
    measures: [side = 5, height = 4.2]
  - id: 12 # the slanted side is not the height
    area: 18
    perimeter: 24
    shape: rhombus
    measures: [side = 6, height = 3]
  - id: 13
    area: 18
    perimeter: 20
    outline: [[0, 0], [6, 0], [6, 2], [3, 2], [3, 4], [0, 4]]
  - id: 14 # a unit to convert
    area: 24
    perimeter: 24
    shape: right-triangle
    measures: [side = 8, side = 6, hypotenuse = 1 dm]
  - id: 15 # a unit to convert
    area: 24
    perimeter: 20
    shape: rectangle
    measures: [length = 0.6 dm, width = 4]
  - id: 16
    area: 24
    perimeter: 20
    outline: [[0, 0], [6, 0], [6, 2], [3, 6], [0, 2]]
  - id: 17
    area: 18
    perimeter: 6π
    outline: [[0, 3], quarter-circle in, [3, 0], quarter-circle, [6, 3], quarter-circle in, [3, 6], quarter-circle]
  - id: 18
    area: 18
    perimeter: 20
    outline: [[0, 0], [6, 0], [6, 2], [4, 2], [0, 5]]
  - id: 19
    area: 18
    perimeter: 20
    outline: [[0, 0], [2, 0], [2, 1.5], [4, 1.5], [4, 4.5], [2, 4.5], [2, 6], [0, 6]]
  - id: 20 # the height falls outside
    area: 24
    perimeter: 32
    shape: triangle
    measures: [base = 4, height = 12, side = 13, side = 15]
  - id: 21
    area: 21
    perimeter: 20
    outline: [[0, 0], [5, 0], [5, 3], [3, 3], [3, 5], [0, 5]]
  - id: 22
    area: 24
    perimeter: 20
    shape: rhombus
    measures: [diagonal = 8, diagonal = 6, side = 5]
  - id: 23 # the slanted side is not the height
    area: 27
    perimeter: 24
    shape: triangle
    measures: [base = 9, height = 6, side = 7.5, side = 7.5]
  - id: 24
    area: 18
    perimeter: 12 + 3π
    outline: [[0, 0], [6, 0], quarter-circle, [9, 3], [3, 3], quarter-circle in]
  - id: 25
    area: 24
    perimeter: 24
    shape: parallelogram
    measures: [base = 8, side = 4, height = 3]
  - id: 26
    area: 18
    perimeter: 12 + 3π
    outline: [[0, 0], [6, 0], half-circle, [6, 3], [0, 3], half-circle in]
  - id: 27 # a diameter of 6, where the quarter disc has a radius of 6
    area: 9π
    perimeter: 6π
    shape: disc
    measures: [diameter = 6]
  - id: 28
    area: 24
    perimeter: 24
    shape: trapezoid
    measures: [base = 10, base = 6, side = 3, side = 5]
  - id: 29
    area: 21
    perimeter: 20
    outline: [[0, 0], [6, 0], [6, 4], [2, 4], [2, 2.5], [0, 2.5]]
  - id: 30
    area: 21
    perimeter: 24
    outline: [[0, 0], [2.5, 0], [2.5, 6], [4, 6], [0, 9]]
  - id: 31
    area: 24
    perimeter: 32
    outline: [[0, 0], [10, 0], [10, 1.5], [6, 1.5], [6, 6], [4, 6], [4, 1.5], [0, 1.5]]
  - id: 32
    area: 24
    perimeter: 20
    outline: [[0, 0], [6, 0], [6, 5], [4, 5], [0, 2]]
