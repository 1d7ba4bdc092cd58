"""Pictures and printable sheets, and the dialog that asks for them."""
