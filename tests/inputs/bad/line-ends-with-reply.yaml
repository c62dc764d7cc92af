# expect: 4:18: ends with a move (601 items at most); this one has 2
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {line: [[1, 1], [0, 0]]}
