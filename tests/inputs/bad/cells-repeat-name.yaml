# expect: 3:19: `cells` lists 'a' twice
format: 1
game: {cells: [a, a], sets: []}
strategy: {finish: 3}
