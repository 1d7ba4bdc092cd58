"""`nagashi learn`: open the course, a lesson or a drill, or list them."""

import json
from argparse import Namespace

from nagashi.cli.arguments import Parser
from nagashi.cli.window import open_window
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.lessons import COURSE, course, find, title_of
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.lesson import Lesson


def configure(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", help=say("cli.learn.id"))
    parser.add_argument("--list", action="store_true", help=say("cli.learn.list"))
    parser.add_rules(None)
    parser.add_seed()
    parser.add_json()


def run(arguments: Namespace) -> int:
    named = None if arguments.id is None else find(arguments.id)
    if not arguments.list:
        if arguments.json:
            raise InputError("learn_json")
        return open_window(arguments, lesson=named.id if named else COURSE)
    items: list[Lesson | Drill] = [named] if named else [*course(), *Drill]
    rows = [
        {"id": item.id, "kind": "drill" if isinstance(item, Drill) else "lesson", "title": title_of(item)}
        for item in items
    ]
    if arguments.json:
        print(json.dumps(rows, ensure_ascii=False))
    else:
        width = max(len(row["id"]) for row in rows)
        print("\n".join(f"{row['id']:{width}}  {row['title']}" for row in rows))
    return 0
