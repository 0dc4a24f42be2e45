"""The page for prizes, standings and refunds."""
