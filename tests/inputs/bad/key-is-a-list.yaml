# expect: 4:12: unknown key a list
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {[1, 1]: play}
