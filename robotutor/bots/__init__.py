"""Players. A bot is one function from a state to an action, and a state holds no future dice."""
