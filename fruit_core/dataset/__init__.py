"""FRUIT's data sets: building them from wiki dumps, and their files."""
