"""Which handouts there are, and making one here or in another process."""

import multiprocessing
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.base import disk, folders, shelves
from nagashi.text.catalogue import say, set_language, translated
from nagashi.text.names import hand_name
from nagashi.training.handouts.quiz import QuizPlan
from nagashi.training.handouts.subjects import Subject
from nagashi.training.present.talk import Talk
from nagashi.work import Work

POLL_SECONDS = 0.004


class HandoutKind(StrEnum):
    POSITION_PICTURE = "position.png"
    SETTLEMENT_PICTURE = "settlement.png"
    POSITION_SHEET = "position.pdf"
    SETTLEMENT_SHEET = "settlement.pdf"
    REFERENCE = "reference.pdf"
    QUIZ = "quiz.pdf"
    TALK = "talk.pdf"

    @property
    def topic(self) -> str:
        return Path(self).stem

    @property
    def suffix(self) -> str:
        return Path(self).suffix

    def suits(self, subject: Subject) -> bool:
        needs = {"position": subject.position, "settlement": subject.settled, "talk": None}
        return needs.get(self.topic, subject.rules) is not None


class Order(Struct, frozen=True):
    kind: HandoutKind
    subject: Subject
    language: str = "en"
    paper: str = "a4"
    theme: str = "dark"
    labels: bool = True
    seed: int = 1  # of a quiz
    plan: QuizPlan = QuizPlan()
    key: bool = False  # the quiz's answers, in place of its questions
    talk: Talk | None = None  # given under the subject's rules

    @property
    def files(self) -> list["Order"]:
        """An order for each file that this one stands for."""
        return [self, replace(self, key=True)] if self.kind is HandoutKind.QUIZ else [self]


# Imported on demand, since the PDF library takes longer to load than the whole game.
_MAKERS = {
    HandoutKind.POSITION_PICTURE: "pictures",
    HandoutKind.SETTLEMENT_PICTURE: "pictures",
    HandoutKind.POSITION_SHEET: "hand_sheet",
    HandoutKind.SETTLEMENT_SHEET: "hand_sheet",
    HandoutKind.REFERENCE: "reference_sheet",
    HandoutKind.QUIZ: "quiz_sheet",
    HandoutKind.TALK: "talk_sheet",
}


def make(order: Order) -> bytes:
    set_language(order.language)
    data: bytes = import_module(f"{__package__}.{_MAKERS[order.kind]}").make(order)
    return data


def exporting(order: Order) -> Work[list[Path]]:
    """Nothing is written until every file of the order is made."""
    made = []
    for part in order.files:
        made.append((part, (yield from made_apart(partial(make, part)))))
    return [keep(part, data) for part, data in made]


def made_apart(maker: Callable[[], bytes]) -> Work[bytes]:
    """`maker` in a process of its own, which is ended if the generator is closed."""
    context = multiprocessing.get_context("spawn")  # a fork would share the window
    inbox, outbox = context.Pipe(duplex=False)
    worker = context.Process(target=_serve, args=(maker, outbox), daemon=True)
    worker.start()
    outbox.close()
    try:
        while not inbox.poll(POLL_SECONDS):
            yield
        answer: bytes | tuple[str, dict[str, object]] = inbox.recv()
    except (EOFError, BrokenPipeError):  # the worker has died; the second is how Windows says so
        raise InputError("handout_failed") from None
    finally:
        worker.kill()
        inbox.close()
    if isinstance(answer, tuple):
        raise InputError(answer[0], **answer[1])
    return answer


def _serve(maker: Callable[[], bytes], outbox: Connection) -> None:
    try:
        outbox.send(maker())
    except InputError as error:
        outbox.send((error.key, error.details))


def keep(order: Order, data: bytes) -> Path:
    """Write a new file among the exports."""
    subject, topic = order.subject, "key" if order.key else order.kind.topic
    about = translated(subject.rules.name)
    if order.kind is HandoutKind.QUIZ:
        about = f"{order.seed} {about}"  # which pairs it with its key
    elif order.kind is not HandoutKind.REFERENCE:
        about = subject.title or (hand_name(subject.position.position) if subject.position else about)
    path = shelves.titled_path(folders.exports(), say(f"handouts.file.{topic}"), about, order.kind.suffix)
    disk.write_atomically(path, data)
    return path
