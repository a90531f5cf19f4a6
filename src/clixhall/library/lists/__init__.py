"""Team lists as people type them.

`reader` gives each line its role, with `layout`, `tables`, `amounts` and `map_names`. `lines` cuts a line
into units, `mentions` reads the words for one, and `settling` makes it a pick or a doubt. `writer` makes text
that reads back unchanged.
"""
