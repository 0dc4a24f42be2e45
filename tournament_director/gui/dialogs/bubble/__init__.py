"""The bubble: hand for hand, the head count, and announcing the money."""
