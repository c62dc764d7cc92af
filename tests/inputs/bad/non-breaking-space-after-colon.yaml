# expect: 4:1: line 3 holds a non-breaking or other Unicode space
format: 1
title: a
game: {}
