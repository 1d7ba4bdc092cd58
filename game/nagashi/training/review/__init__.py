"""The review of a game: each decision of one seat, judged by what that seat could see."""
