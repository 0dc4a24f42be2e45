"""The dialogs for selling rebuys and add-ons, collecting debts, and paying prizes and bounties."""
