"""Write the example games in saves/. Run as `python -m tools.make_examples`."""

from collections.abc import Callable
from itertools import count

from nagashi.engine.position import EAST_ONLY
from nagashi.engine.view import view_for
from nagashi.files.base import paths
from nagashi.files.play.saves import save_game
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.session import Game, Session, new_game
from nagashi.training.practice.deals import Practice, prepare
from nagashi.work import finish


def is_over(session: Session) -> bool:
    return session.state.result is not None and session.settlement().game_over


def play_until(session: Session, stop: Callable[[Session], bool]) -> bool:
    """A bot takes the person's seat. Returns False if the game ends first."""
    while not stop(session):
        if is_over(session):
            return False
        if session.state.result:
            session.next_hand()
        else:
            own_view = view_for(session.state, session.game.seat)
            session.play(session.bot_action() or bot.choose(own_view, Level.SHARP, 0))
    return True


def first_game(ruleset: str, stop: Callable[[Session], bool]) -> Game:
    sessions = (
        Session(new_game(bundled_ruleset(ruleset), EAST_ONLY, Level.STANDARD, seed)) for seed in count()
    )
    return next(session.game for session in sessions if play_until(session, stop))


def close_last_hand(session: Session) -> bool:
    position = session.state.position
    return (
        session.awaits_person and position.dealer == 3 and max(position.scores) - min(position.scores) < 9000
    )


def main() -> None:
    examples = {
        "nagashi-in-reach": finish(prepare(Practice.NAGASHI_FINISH, bundled_ruleset("tenhou"), 5)),
        "last-hand": first_game("tenhou", close_last_hand),
        "finished-game": first_game("mahjong-soul", is_over),
        "three-players": first_game(
            "tenhou-sanma", lambda s: s.awaits_person and s.state.position.dealer == 1
        ),
    }
    for name, game in examples.items():
        save_game(game, paths.bundled("saves", f"{name}.json"))


if __name__ == "__main__":
    main()
