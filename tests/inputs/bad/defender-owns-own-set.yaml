# expect: 3:71: the defender owns the set a
format: 1
game: {cells: [a, b], sets: [[a, b]], defender_sets: [[a]], defender: [a]}
strategy: {finish: 3}
