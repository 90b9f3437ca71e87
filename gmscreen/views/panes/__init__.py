"""What each pane of the GM's screen shows."""
