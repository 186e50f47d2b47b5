"""Values: finding them in a statement, and comparing them by meaning."""
