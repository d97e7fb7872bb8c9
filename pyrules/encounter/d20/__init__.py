"""The d20 ground rules on the board, for the rule sets that build on them."""
