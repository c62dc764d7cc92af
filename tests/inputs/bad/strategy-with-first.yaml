# expect: 3:7: use `achieve solve`
format: 1
game: {cells: [a, b], sets: [[a, b]], first: [a]}
strategy: {finish: 3}
