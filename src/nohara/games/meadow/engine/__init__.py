"""The rules of Meadow. They read no file and hold no words."""
