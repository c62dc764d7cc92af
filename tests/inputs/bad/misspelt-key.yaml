# expect: 4:26: did you mean `replies`?
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], replys: []}
