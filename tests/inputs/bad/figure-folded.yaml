# expect: 5:11: YAML would join this drawing's lines
format: 1
game: {board: {square: 4}, goal: I3}
strategy:
  figure: >
    (.) .
     .  .
  finish: 3
