# expect: 4:8: holds a NUL character
format: 1
game: {board: {square: 4}, goal: I3}
title: "a\0b"
strategy: {finish: 3}
