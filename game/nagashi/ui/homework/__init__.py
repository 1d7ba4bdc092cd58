"""Setting homework, working through it and reading the results."""
