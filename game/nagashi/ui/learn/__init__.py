"""The course: lessons, drills and predictions."""
