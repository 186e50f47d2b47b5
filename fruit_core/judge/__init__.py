"""From the models' alignments to a ruling on each value."""
