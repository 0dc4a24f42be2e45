"""What every package needs: refusals, folders, language, time, and work in the background."""
