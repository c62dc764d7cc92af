# expect: 4:35: `replies` must be a list, but is 'none'
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1], replies: none}
