# expect: 4:20: the drawing is empty
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {figure: "", finish: 3}
