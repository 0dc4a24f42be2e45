"""Commands and questions as plain dictionaries, for scripts and the command line."""
