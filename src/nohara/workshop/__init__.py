"""Players' own packs and add-ons: kept, edited, checked and read in. It knows no HTTP or SQL."""
