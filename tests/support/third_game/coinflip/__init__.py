"""A third game, which shows that adding one changes nothing else."""
