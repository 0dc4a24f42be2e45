"""An open event: where all commands go in, with previews, conflicts and backups. It knows no Qt."""
