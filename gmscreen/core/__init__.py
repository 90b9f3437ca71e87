"""The encounter and what every game shares. Pure: dice are passed in, and nothing here does I/O."""
