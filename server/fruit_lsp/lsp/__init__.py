"""The language server. It never parses or runs a model: `worker` does, in another process."""
