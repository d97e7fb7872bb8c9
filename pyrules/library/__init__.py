"""Vehicles kept outside any encounter, and how they are brought into one."""
