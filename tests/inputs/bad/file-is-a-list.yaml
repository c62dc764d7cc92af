# expect: 2:1: a strategy file must be a mapping
- format: 1
