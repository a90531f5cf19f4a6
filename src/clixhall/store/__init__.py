"""The database: one synchronous store for SQLite and PostgreSQL, the server and the commands."""
