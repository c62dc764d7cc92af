# expect: 4:26: `except` does not go with `play`
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], except: []}
