# expect: 4:41: `only` needs each choice to be a `play` or a `line`
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {either: [{finish: 3}], only: true}
