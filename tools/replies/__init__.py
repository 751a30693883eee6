"""The replies to wrong answers: listed, checked against the rules, and counted by their source."""
