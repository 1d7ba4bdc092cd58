"""Seeded damage to a file: to its bytes, or to one or two places in its structure."""

import copy
import json
import re
import tomllib

import tomlkit

# These go into the text as they are, since no writer would produce them.
RAW = [
    "9" * 5000,
    "9" * 400,
    "0x" + "f" * 5000,
    "nan",
    "NaN",
    "inf",
    "1e999",
    "null",
    "1979-05-27",
    "07:32:00",
]
RAW += ["[" * depth + "]" * depth for depth in (20, 400, 900, 5000)] + [r'"\ud800"', r'"\u0000"']
NUMBERS = [0, 1, -1, 2, 3, 4, 5, 13, 14, 18, 70, 99, 100, -100, 999, 1000, 9_999_900, 2**31, 2**63, -(2**63)]
WORDS = [
    "",
    " ",
    "x",
    "1",
    "north",
    "tenhou-sanma",
    "east 4",
    "0m",
    "1111122z",
    "8z",
    "?" * 99,
    "١m",
    "{0} {x",
]
WORDS += [
    "a\nb",
    "\u200d",
    "👨‍👩‍👧",
    "../..",
    "x" * 700,
    "1m" * 300,
    "3 ron",
    "-1 pass",
    "9 discard 1m",
    "0 kan",
]
WORDS += ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"]
OTHERS = [True, False, 1.0, -0.5, [], {}, [[]], [{}], {"en": ""}, [1, "a"], ["east"] * 50, [0] * 4]
TOKEN = re.compile(rb'"[^"]*"|\w+|\W')
ODD_VALUES = [
    b"-1",
    b"0",
    b"3",
    b"4",
    b"60",
    b"99999999999999999999",
    b"1e999",
    b"NaN",
    b"0.5",
    b"null",
    b"true",
]
ODD_VALUES += [
    b'""',
    b'"?"',
    b'"r"',
    b'"f44"',
    b'"p11"',
    b'"\\ud800"',
    b'"a:b"',
    b"a:b",
    b"[]",
    b"{}",
    b"[[]]",
]
_MARK = "@@raw@@"


def mutated(data, suffix, rng):
    if rng.random() < 0.25:
        return _in_bytes(data, rng)
    if suffix not in (".json", ".toml"):
        return mutated_tokens(data, rng)
    document = json.loads(data) if suffix == ".json" else tomllib.loads(data.decode())
    for _ in range(rng.choice((1, 1, 2))):
        _in_structure(document, rng)
    text = json.dumps(document) if suffix == ".json" else tomlkit.dumps(document)
    return text.replace(f'"{_MARK}"', rng.choice(RAW)).encode()


def mutated_tokens(data, rng):
    """For any kind of text, such as XML, a link or lines of JSON."""
    tokens = TOKEN.findall(data)
    values = [at for at, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
    for _ in range(rng.choice((1, 1, 2, 5))):
        at, other = rng.choice(values), tokens[rng.choice(values)]
        match rng.randrange(6):
            case 0 | 1:
                tokens[at] = rng.choice(ODD_VALUES)
            case 2 | 3:
                tokens[at] = other
            case 4:
                tokens[at] = re.sub(rb"\d", lambda _: b"%d" % rng.randrange(10), tokens[at], count=2)
            case _:
                span = len(tokens[at : at + rng.randrange(1, 30)])
                tokens[at : at + span] = [rng.choice((b"", b"", rng.randbytes(1)))] * span
    return b"".join(tokens)


def _in_bytes(data, rng):
    at = rng.randrange(len(data))
    span, source = rng.choice((1, 1, 4, 40)), rng.randrange(len(data))
    middle = rng.choice((b"", rng.randbytes(span), data[source : source + span], b"%d" % rng.randrange(10)))
    return data[:at] if rng.random() < 0.15 else data[:at] + middle + data[at + span :]


def _in_structure(parent, rng):
    if not parent:
        return
    key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    old, roll = parent[key], rng.random()
    if old and isinstance(old, dict | list) and rng.random() < 0.85:
        _in_structure(old, rng)
    elif roll < 0.15:
        del parent[key]
    elif roll < 0.25 and isinstance(parent, list):
        parent.insert(key, copy.deepcopy(rng.choice(parent)))
    elif roll < 0.25:
        parent[rng.choice((key.upper(), "extra", "", "a.b"))] = copy.deepcopy(old)
    elif roll < 0.7:
        parent[key] = _alike(old, rng)
    else:
        parent[key] = copy.deepcopy(rng.choice(rng.choice(([_MARK], NUMBERS, WORDS, OTHERS))))


def _alike(old, rng):
    """Of the same type, and so likelier to be accepted."""
    if isinstance(old, bool):
        return not old
    return rng.choice([*NUMBERS, old + 1, old - 1, -old] if isinstance(old, int) else WORDS)
