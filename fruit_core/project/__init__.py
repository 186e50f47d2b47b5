"""Where pages and their evidence lie: roots, configuration and the disk."""
