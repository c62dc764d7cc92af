# expect: 2:1: this line is a Markdown fence
```yaml
format: 1
game: {board: {square: 4}, goal: I3}
strategy: {finish: 3}
```
