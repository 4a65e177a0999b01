"""The pictures and icons of Herbivores."""
