"""Any hand: entering tiles, and what they wait on or are worth."""
