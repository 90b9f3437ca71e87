"""The screens. This is the only package that imports Textual."""
