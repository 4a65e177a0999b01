"""Meadow in Japanese and English."""
