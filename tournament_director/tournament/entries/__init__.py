"""The terms of an event, and registering for it."""
