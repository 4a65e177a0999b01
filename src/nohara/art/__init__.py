"""The drawing kit and the interface's icons. It makes pictures, and knows no page."""
