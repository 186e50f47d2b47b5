"""One file for each request or feature. Each has `register(session)`."""
