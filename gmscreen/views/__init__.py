"""From the state and the log to what is shown: lines of toned text, JSON and recaps."""
