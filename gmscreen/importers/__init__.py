"""Reading what a GM has prepared or edited, and what other tools export."""
