"""The Players page: registering, re-entering, renaming and withdrawing."""
