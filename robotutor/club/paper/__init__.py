"""The paper kit: all that a club needs to play and to practise with no computer."""
