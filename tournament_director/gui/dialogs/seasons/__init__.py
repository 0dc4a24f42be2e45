"""A season in the window: its table, its players and events, and the editor of its terms."""
