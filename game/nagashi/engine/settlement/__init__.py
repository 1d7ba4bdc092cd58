"""From how a hand ended to who pays what, who deals next and whether the game goes on."""
