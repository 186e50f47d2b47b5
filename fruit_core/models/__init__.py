"""The aligner and EdiT5: their inputs, conversion and inference."""
