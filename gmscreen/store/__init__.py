"""A session on disk: the log, which is the truth, and the snapshots made from it."""
