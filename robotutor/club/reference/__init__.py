"""The rules reference: every rule in full, with an example that the engine plays."""
