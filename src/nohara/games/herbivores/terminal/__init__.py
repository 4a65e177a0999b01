"""Herbivores in the terminal."""
