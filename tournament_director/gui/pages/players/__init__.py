"""The Players page: entering, re-entering, renaming and withdrawing."""
