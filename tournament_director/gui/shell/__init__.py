"""The window, and what surrounds every page: the clock, the page list, To do, the history and the manual."""
