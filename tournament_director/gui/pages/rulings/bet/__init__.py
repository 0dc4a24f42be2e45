"""Call or raise? What pushed chips and spoken words amount to."""
