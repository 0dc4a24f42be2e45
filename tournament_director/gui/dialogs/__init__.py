"""The dialogs that several pages or To do open, by subject."""
