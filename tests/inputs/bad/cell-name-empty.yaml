# expect: 3:19: a cell must be a name, but is nothing
format: 1
game: {cells: [a, ""], sets: []}
strategy: {finish: 3}
