# expect: 4:11: save the file as plain UTF-8 text
format: 1
game: {board: {square: 4}, goal: I3}
title: cafÿ
strategy: {finish: 3}
