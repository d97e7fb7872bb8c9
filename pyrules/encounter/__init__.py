"""A fight on a board: its state, the actions that change it, and its history."""
