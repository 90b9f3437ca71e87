"""The declarations of the verbs that every game has, one module for each section of the help."""
