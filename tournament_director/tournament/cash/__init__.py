"""The cash desk: sales, payments and the sums at closing."""
