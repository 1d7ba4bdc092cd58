"""Any hand: tiles that somebody enters, and what they wait on or are worth."""
