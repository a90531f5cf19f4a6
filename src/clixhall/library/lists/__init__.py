"""Team lists as people type them.

`mentions` reads the words for one unit, `lines` cuts a line into mentions, `reader` gives the lines of a
list their roles, and `writer` makes text that reads back unchanged.
"""
