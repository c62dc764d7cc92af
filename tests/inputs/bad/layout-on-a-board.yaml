# expect: 3:38: `layout` is for games with no `board`
format: 1
game: {board: {square: 4}, goal: I3, layout: a}
strategy: {finish: 3}
