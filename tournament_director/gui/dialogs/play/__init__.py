"""Opening the event, and eliminating players."""
