"""Each module here has a `router`, which the app finds by listing this folder.

A module may also have `UPLOADS`, the paths that take a large body, and `lifespan(app)`, an asynchronous
context manager for work that lasts as long as the server.
"""
