"""What the paragraph adapter learns from."""
