"""Herbivores at the browser table."""
