"""The things that cards bring into play: figures, markers, objects, equipment, and points."""
