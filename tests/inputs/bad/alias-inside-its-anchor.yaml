# expect: 4:24: the alias *s has no finished anchor
format: 1
game: {board: {square: 4}, goal: I3}
strategy: &s {one_of: [*s]}
