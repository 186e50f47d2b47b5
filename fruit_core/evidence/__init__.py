"""Files of evidence as passages."""
