# expect: 3:43: the figure draws no cell
format: 1
game: {board: {square: 4}, goal: {figure: ". ."}}
strategy: {finish: 3}
