"""Sentences to add, rewrite or remove. Code chooses, the paragraph model writes, code verifies."""
