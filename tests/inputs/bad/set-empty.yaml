# expect: 3:27: a set is empty
format: 1
game: {cells: [a], sets: [[]]}
strategy: {finish: 3}
