"""Who wins what: the payout structure, places, deals and what is owed."""
