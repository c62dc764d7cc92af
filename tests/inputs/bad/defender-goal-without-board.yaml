# expect: 3:39: needs a `board`
format: 1
game: {cells: [a, b], sets: [[a, b]], defender_goal: L4}
strategy: {finish: 3}
