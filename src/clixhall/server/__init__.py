"""The HTTP server: FastAPI routes, and the pages that are built from web/."""
