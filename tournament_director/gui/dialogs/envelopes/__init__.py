"""Setting the envelopes of a mystery bounty, and typing in what a real one held."""
