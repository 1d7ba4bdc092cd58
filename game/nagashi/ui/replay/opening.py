"""The ways into the replay viewer. Each reads beside the window, which stays alive meanwhile."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.base import folders
from nagashi.files.replay import records, replays
from nagashi.text.catalogue import say
from nagashi.training.play.session import Game
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.findings import Finding
from nagashi.training.replay.imported import ImportedGame
from nagashi.training.review.judging import GameReview, JudgedMove
from nagashi.ui.replay.commands import Tab
from nagashi.ui.replay.findings_scene import FindingsScene
from nagashi.ui.replay.replay_scene import ReplayScene
from nagashi.ui.replay.review_scene import ReviewScene, await_review
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import Loading


def open_record(app: App, path: Path, at: Finding | None = None) -> None:
    """A record from elsewhere or one of our saves, which is only read."""
    _open(app, path.name, partial(replays.read_source, path), at)


def open_link(app: App, text: str) -> None:
    if not text.strip():
        raise InputError("clipboard_empty")
    _open(app, say("replay.pasted"), partial(records.read_text, text))


def replay_own(app: App, game: Game) -> None:
    _open(app, say("replay.own_game"), lambda: game)


def review_own(app: App, game: Game) -> None:
    _review(app, say("replay.own_game"), lambda: game)


def review_save(app: App, path: Path) -> None:
    _review(app, path.name, partial(replays.read_source, path))


def open_folder(app: App, path: Path) -> None:
    def search(files: list[Path]) -> None:
        app.push(FindingsScene(app, path, files, partial(open_record, app)))

    app.push(Loading(app, say("findings.listing"), partial(folders.files_under, path), search))


def _replay_of(app: App, source: Game | ImportedGame) -> Replay:
    replay = replays.replay_of(source)
    replay.claimed = replays.claimed_seat(app.profile.settings.own_seats, replay)
    return replay


def _review(app: App, title: str, read: Callable[[], Game | ImportedGame]) -> None:
    def judge(replay: Replay) -> None:
        await_review(app, replay.line, replay.first_viewer(), partial(show, replay))

    def show(replay: Replay, review: GameReview) -> None:
        app.push(ReviewScene(app, replay, review, partial(on_timeline, replay)))

    def on_timeline(replay: Replay, review: GameReview, move: JudgedMove | None) -> None:
        viewer = ReplayScene(app, replay, title, review.seat)
        app.push(viewer)
        viewer.follow_review(review, move)

    app.push(Loading(app, say("replay.opening"), lambda: _replay_of(app, read()), judge))


def _open(app: App, title: str, read: Callable[[], Game | ImportedGame], at: Finding | None = None) -> None:
    def prepare() -> ReplayScene:
        replay = _replay_of(app, read())
        _ = replay.line.findings, replay.line.scores  # worked out now, since they play every hand
        if at:
            replay.seek(at.hand)
            return ReplayScene(app, replay, title, at.viewer, Tab.MOVE)
        return ReplayScene(app, replay, title, replay.first_viewer())

    app.push(Loading(app, say("replay.opening"), prepare, app.push))
