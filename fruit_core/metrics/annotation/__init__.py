"""Thomson and Reiter's protocol: people mark mistakes, and checkers are scored against them."""
