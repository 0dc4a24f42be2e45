"""Drawing poker tables with their seats and markers."""
