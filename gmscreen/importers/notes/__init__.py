"""Reading a GM's own Markdown notes as a scenario."""
