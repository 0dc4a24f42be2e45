"""What happens at the tables: eliminations, the bubble, chips, days, and corrections."""
