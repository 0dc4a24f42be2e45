"""The club's members: who is who, how each may be published, and keeping them in the club's file."""
