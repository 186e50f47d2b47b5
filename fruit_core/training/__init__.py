"""Training the adapters. Checking imports nothing from here."""
