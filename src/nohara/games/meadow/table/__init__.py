"""Meadow at the browser table."""
