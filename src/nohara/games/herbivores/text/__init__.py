"""Herbivores in Japanese and English."""
