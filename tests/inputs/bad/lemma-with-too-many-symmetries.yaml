# expect: 4:10: symmetries
format: 1
game: {cells: [a, b, c, d, e, f, g, h, i], sets: [[a, b, c, d, e, f, g, h, i]]}
lemmas: [{name: x, own: a, play: b}]
strategy: {finish: 3}
