"""Finding the few passages that bear on a sentence."""
