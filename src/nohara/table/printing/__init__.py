"""Print and play: a pack's pieces at real size, on pages that are printed on both sides."""
