"""A session told afterwards, as Markdown, HTML or CSV."""
