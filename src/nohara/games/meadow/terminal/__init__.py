"""Meadow in the terminal."""
