# expect: 5:46: this figure needs parentheses
format: 1
game: {board: {square: 4}, goal: I3}
lemmas:
  - {name: a, figure: X a, one_of: [{figure: X b, play: b}]}
strategy: {finish: 3}
