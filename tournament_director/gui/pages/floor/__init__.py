"""The Floor page: the tables, the draws, moves and eliminations."""
