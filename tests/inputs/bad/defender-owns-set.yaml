# expect: 3:46: the defender owns the set a before play
format: 1
game: {cells: [a, b], sets: [[a]], defender: [a]}
strategy: {finish: 3}
