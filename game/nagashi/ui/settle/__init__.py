"""The explained settlement, and the same ending compared under other rulesets."""
