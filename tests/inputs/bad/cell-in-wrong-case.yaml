# expect: 4:18: letter case counts: write 'a'
format: 1
game: {cells: [a, b, c, d], sets: [[a, b], [a, c]]}
strategy: {play: A}
