# expect: 4:18: 'a' is neither a cell such as [0, 1] nor a label
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: a}
