"""The workshop's pages and routes."""
