# expect: 4:8: `title` must be text, but is a list
format: 1
game: {board: {square: 4}, goal: I3}
title: [a]
strategy: {finish: 3}
