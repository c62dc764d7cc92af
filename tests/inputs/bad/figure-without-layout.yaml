# expect: 4:20: a figure needs a `layout`
format: 1
game: {cells: [a, b, c, d], sets: [[a, b], [a, c]]}
strategy: {figure: ". . . .", finish: 2}
