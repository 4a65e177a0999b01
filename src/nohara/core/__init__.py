"""What every game is built from. It knows no particular game."""
