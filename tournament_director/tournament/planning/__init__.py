"""Tools that no command needs: the structure designer, the forecast, prize editing and deal offers."""
