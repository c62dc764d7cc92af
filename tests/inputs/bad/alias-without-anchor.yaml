# expect: 4:18: the alias *a has no finished anchor
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: *a}
