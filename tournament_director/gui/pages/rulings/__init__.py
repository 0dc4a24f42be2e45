"""The ruling desk: tools that settle a dispute, discipline, and the log."""
