# expect: 2:1: use `achieve check`
achieve-certificate 1
