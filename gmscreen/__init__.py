"""A terminal GM screen."""
