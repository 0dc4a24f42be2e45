"""The start page and the console's seven pages. No page imports another."""
