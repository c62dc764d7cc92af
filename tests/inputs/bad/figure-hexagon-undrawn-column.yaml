# expect: 9:19: ragged figure: the gap before the column of 'X' is wider than others
format: 1
game:
  board: {hexagon: 3}
  goal:
    figure: |
      X
         (X)
                  X
strategy: {finish: 3}
