"""The grammar of what cards bring into play, and of building a force."""
