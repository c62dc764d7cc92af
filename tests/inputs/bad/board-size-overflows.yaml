# expect: 3:25: the board's size must be a whole number
format: 1
game: {board: {hexagon: 18446744073709551619}, goal: I3}
strategy: {finish: 3}
