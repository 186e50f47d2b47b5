"""The `fruit-lsp` command line and language server."""
