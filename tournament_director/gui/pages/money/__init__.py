"""The Money page: prizes and standings, deals, payouts and the cash desk."""
