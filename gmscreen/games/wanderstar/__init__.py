"""Wanderstar: 2D6 tests, Momentum, trauma and radiation."""
