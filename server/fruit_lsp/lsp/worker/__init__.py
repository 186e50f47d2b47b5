"""The process that reads, parses, checks and fetches. It knows nothing of LSP."""
