"""`fruit-lsp --check`."""
