"""The club's members and everyone who has played: people across events."""
