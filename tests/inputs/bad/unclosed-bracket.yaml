# expect: 4:23: broken YAML: did not find expected ',' or ']'
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {play: [1, 1}
