format: 1
title: Eight in a row is stopped by a tiling
source: 'T. G. L. Zetters, solution to problem S 10, Amer. Math. Monthly 87 (1980)'
note: >
  Rebuilt from a description of the tile, without the paper's figure. The tile has three rows, four
  diagonals and two short columns as its sets. Strips of it lean left and right in turn. Search
  finds its defence.

game: {board: {plane: square}, goal: {row: 8}}

tiling:
  periods: [[4, 0], [0, 6]]
  tiles:
    - figure: |
        a/d   a/e/h a/f   a/g   -     -
        -     b/d/h b/e   b/f   b/g/i -
        -     -     c/d   c/e   c/f/i c/g
      sets: [a, b, c, d, e, f, g, h, i]
      copies:
        - {mirror: true, sending: [[[0, 0], [7, 3]], [[1, 0], [6, 3]]]}
