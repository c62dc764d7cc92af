# expect: 3:46: the attacker owns the set a before play
format: 1
game: {cells: [a, b], sets: [[a]], attacker: [a]}
strategy: {finish: 3}
