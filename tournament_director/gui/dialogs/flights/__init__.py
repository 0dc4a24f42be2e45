"""Adding a flight, and merging the flights into day 2."""
