"""An open event: the one door for commands, with previews, conflicts and backups. It knows no Qt."""
