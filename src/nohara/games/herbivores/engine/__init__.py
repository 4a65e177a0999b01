"""The rules of Herbivores. They read no file and hold no words."""
