# expect: 3:31: this set lists a twice
format: 1
game: {cells: [a], sets: [[a, a]]}
strategy: {finish: 3}
