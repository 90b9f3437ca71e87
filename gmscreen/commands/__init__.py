"""The command language. Each verb is declared once, and parsing, completion and help all come from that."""
