"""One ending under several rulesets."""
