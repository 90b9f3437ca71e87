"""What the players may know, and how their screen shows it."""
