# expect: 4:35: `origin` names the figure's cell in parentheses
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {figure: ". .", origin: [1, 1], finish: 3}
