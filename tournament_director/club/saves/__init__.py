"""The saves of The Tournament Director, the Windows program: reading them, and making events of them."""
