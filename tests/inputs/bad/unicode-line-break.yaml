# expect: 4:9: an invisible Unicode line break
format: 1
game: {board: {square: 4}, goal: I3}
title: a b
strategy: {finish: 3}
