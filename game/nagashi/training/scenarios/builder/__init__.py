"""The scenario builder: state what matters, and get a legal hand that has it.

A hand is built from its end. `agenda` and `play_order` settle the order of play, `table` and `filling` choose
the tiles that end up in ponds, melds and hands, and `history` takes the turns back to find the wall.
`search` plays the result through the engine and has `facts` check it against the wishes.
"""
