"""Saving sources from the network as evidence. Nothing else here uses the network."""
