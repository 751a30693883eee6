"""The chapters in which children write Python."""
