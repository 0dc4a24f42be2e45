"""The TV's scenes. Each is a function from a moment and a stage to marks."""
