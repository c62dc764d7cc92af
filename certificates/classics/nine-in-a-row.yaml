format: 1
title: Nine in a row is stopped by a pairing
source: 'Hales and Jewett, as reported in Berlekamp, Conway and Guy, "Winning Ways" (1982)'
note: >
  Rebuilt without the book's figure. Each stroke points along its pair, and every line of the grid
  has one pair in each eight cells.

game: {board: {plane: square}, goal: {row: 9}}

paving:
  periods: [[8, 0], [0, 8]]
  figure: |
    | - - \ \ / / |
    | - - / / \ \ |
    \ / / | | - - \
    / \ \ | | - - /
    - | | \ \ / / -
    - | | / / \ \ -
    \ / / - - | | \
    / \ \ - - | | /
