# expect: 3:61: no empty cell is allowed
format: 1
game: {cells: [a, b], sets: [[a, b]], defender: [a], first: [a]}
strategy: {finish: 3}
