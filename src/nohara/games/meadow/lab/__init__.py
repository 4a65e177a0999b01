"""What balance reports, hints and reviews know of Meadow."""
