"""Lines as they are said at the table. Each is turned into the verb-first line that it means."""
