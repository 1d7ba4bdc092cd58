"""Game records: reading, searching and exporting them."""
