"""What the environments need to know of Herbivores."""
