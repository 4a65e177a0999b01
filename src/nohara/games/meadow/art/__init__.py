"""The pictures and icons of Meadow."""
