"""Reading, choosing and editing rulesets."""
