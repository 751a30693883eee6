"""A tournament on this computer's cores, and its page of results."""
