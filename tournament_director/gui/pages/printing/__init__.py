"""The Print page: preview, print and save the sheets."""
