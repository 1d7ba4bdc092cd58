"""What a seat can work out about its hand and its opponents. Bots and the coach share it."""
