"""Players and levels from a file, the clipboard or a drop, each with a preview."""
