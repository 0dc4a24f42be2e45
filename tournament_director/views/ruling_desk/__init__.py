"""What the ruling desk answers, for the window and the floor phone alike."""
