"""What all the commands share."""

from argparse import ArgumentTypeError

import pytest

from nagashi.cli import main
from nagashi.cli.arguments import COMMANDS, whole_number


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_gives_its_help_in_japanese(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help", "--lang", "JA"])
    assert "表示する言語" in capsys.readouterr().out


def test_a_bad_number_is_refused_in_the_chosen_language(capsys):
    assert main(["settle", "--honba", "x", "--lang", "ja"]) == 2
    assert "整数ではありません" in capsys.readouterr().err


def test_bots_report_in_japanese(capsys):
    assert main(["simulate", "--hands", "1", "--seed", "1", "--lang", "ja"]) == 0
    assert "1局打ちました" in capsys.readouterr().out


@pytest.mark.parametrize("words", ["setle --tenpai E", "--rules tenhou settle", "help"])
def test_a_misspelt_or_misplaced_command_gets_the_list_of_commands(capsys, words):
    assert main(words.split()) == 2
    assert "comes first, and is one of: settle, hand, check" in capsys.readouterr().err


def test_a_number_may_be_typed_as_the_messages_print_it():
    parse = whole_number(1, 10_000_000)
    assert [parse(text) for text in ("1000", "1,000", "1,000,000")] == [1000, 1000, 1_000_000]
    for text in ("1,5", "1,0000", ",100"):
        with pytest.raises(ArgumentTypeError):
            parse(text)
