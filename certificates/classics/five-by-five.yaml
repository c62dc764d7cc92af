format: 1
title: Five in a row on 5x5 is stopped by a pairing
source: 'Hales and Jewett, "Regularity and positional games", Trans. AMS 106 (1963)'
note: >
  Rebuilt without the paper's figure. Each of the twelve lines has a pair of its own, and the
  centre is in none.

game: {board: {square: 5}, goal: {row: 5}}

paving:
  figure: |
    k g a a j
    f b h l b
    c g . i c
    d l h d j
    f e e i k
