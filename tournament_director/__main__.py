"""The entry point for `python -m tournament_director`."""

from tournament_director.cli.main import main

main()
