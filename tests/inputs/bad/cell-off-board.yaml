# expect: 4:18: cell [2, 0] is off the board (hexagon 2)
format: 1
game: {board: {hexagon: 2}, goal: I3}
strategy: {play: [2, 0]}
