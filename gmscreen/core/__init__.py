"""Facts only: the state, the events that change it, dice and names. It does no I/O."""
