"""How the bots value and choose moves in Meadow."""
