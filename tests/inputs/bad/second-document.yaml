# expect: 6:1: a second YAML document
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish: 3}
---
format: 1
