"""A session in use: writing to it, reading it, and the verbs that act on its history or on files."""
