"""The Print page: preview, print and save the reports."""
