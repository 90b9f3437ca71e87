"""The formats in which Mothership characters and creatures are published."""
