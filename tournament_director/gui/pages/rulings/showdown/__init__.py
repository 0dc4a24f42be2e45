"""Who wins? A showdown is typed in and settled."""
