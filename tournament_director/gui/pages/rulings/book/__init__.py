"""What is the rule? The rule book, and the club's own rules."""
