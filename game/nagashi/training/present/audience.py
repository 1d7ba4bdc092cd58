"""What the room has answered, by a show of hands or by teams, and the teams' scores."""

from typing import Annotated

from msgspec import Meta, Struct, field

from nagashi.training.present.polls import Poll
from nagashi.training.present.talk import LETTERS

MOST_TEAMS, MOST_HANDS = 6, 999
Letter = Annotated[int, Meta(ge=0, lt=len(LETTERS))]


class Votes(Struct, forbid_unknown_fields=True):
    """The answers to one question."""

    hands: dict[Letter, Annotated[int, Meta(ge=0, le=MOST_HANDS)]] = field(default_factory=dict)
    teams: dict[Annotated[int, Meta(ge=0, lt=MOST_TEAMS)], Letter] = field(default_factory=dict)
    right: Letter | None = None  # once it has been revealed


class Audience:
    """Without `teams`, it answers by a show of hands."""

    def __init__(self, teams: int = 0, votes: dict[str, Votes] | None = None) -> None:
        self.teams, self.votes = teams, {} if votes is None else votes
        self._taps: list[tuple[str, int]] = []

    def counts(self, poll: Poll) -> list[int]:
        letters = range(len(poll.choices))
        if self.teams:
            return [len(self.teams_for(poll, letter)) for letter in letters]
        return [self._of(poll).hands.get(letter, 0) for letter in letters]

    def teams_for(self, poll: Poll, letter: int) -> list[int]:
        return [team for team in range(self.teams) if self._of(poll).teams.get(team) == letter]

    def next_team(self, poll: Poll) -> int | None:
        return next((team for team in range(self.teams) if team not in self._of(poll).teams), None)

    def tap(self, poll: Poll, letter: int) -> None:
        """One more hand, or the answer of the next team."""
        if not self.teams:
            self.add_hands(poll, letter, 1)
            self._taps.append((poll.key, letter))
        elif (team := self.next_team(poll)) is not None:
            self.answer(poll, team, letter)

    def take_back(self, poll: Poll) -> None:
        if self.teams:
            answers = self._of(poll).teams
            for team in [team for team in answers if team < self.teams][-1:]:
                del answers[team]
        elif self._taps and self._taps[-1][0] == poll.key:
            self.add_hands(poll, self._taps.pop()[1], -1)

    def add_hands(self, poll: Poll, letter: int, more: int) -> None:
        hands = self.votes.setdefault(poll.key, Votes()).hands
        hands[letter] = min(max(hands.get(letter, 0) + more, 0), MOST_HANDS)

    def answer(self, poll: Poll, team: int, letter: int) -> None:
        """The same answer again takes it back."""
        answers = self.votes.setdefault(poll.key, Votes()).teams
        if answers.pop(team, None) != letter:
            answers[team] = letter

    def reveal(self, poll: Poll) -> None:
        if poll.key in self.votes:
            self.votes[poll.key].right = poll.right

    def scores(self, without: Poll | None = None) -> list[int]:
        """A point for each right answer. Those to a question that is still open would give it away."""
        hidden = without.key if without else None
        marked = [votes for key, votes in self.votes.items() if votes.right is not None and key != hidden]
        return [sum(votes.teams.get(team) == votes.right for votes in marked) for team in range(self.teams)]

    def answer_of(self, poll: Poll, team: int) -> int | None:
        return self._of(poll).teams.get(team)

    def _of(self, poll: Poll) -> Votes:
        return self.votes.get(poll.key) or Votes()
