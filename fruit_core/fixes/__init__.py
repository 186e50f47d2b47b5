"""From a ruling to edits of the source."""
