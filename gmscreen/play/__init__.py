"""The decisions that every game shares: rolls, turns, game time, clocks, hazards and conditions. It does no I/O."""
