from pathlib import Path

import pytest

from nagashi.engine.settlement.settle import settle_hand
from nagashi.files.present.presenting import load_presenting
from nagashi.files.scenarios import scenario_file
from nagashi.text.catalogue import languages, set_language
from nagashi.text.room import choice_words, mistake_words
from nagashi.training.follower import Follower, stand_in
from nagashi.training.present.audience import Audience
from nagashi.training.present.polls import engine_poll
from nagashi.training.present.slide_cursor import answering_step
from nagashi.training.present.talk import SlideQuestion
from nagashi.work import finish


def polls(path):
    script = scenario_file.load_scenario(path).script
    state = finish(Follower(script, stand_in).playing_out(script)).at_end
    true = settle_hand(state)
    asked = [question for question in SlideQuestion if answering_step(question, true) is not None]
    return {question: engine_poll(0, question, true, state) for question in asked}


def words(poll):
    return [choice_words(poll, letter, None) for letter in range(len(poll.choices))]


def test_the_wrong_choices_after_a_nagashi_are_what_learners_get_wrong():
    asked = polls(next(p for p in scenario_file.bundled_scenarios() if p.stem.endswith("first-nagashi")))
    payment, nagashi = asked[SlideQuestion.PAYMENT], asked[SlideQuestion.NAGASHI]

    assert words(payment)[payment.right] == "E −4,000   S −2,000   W −2,000   N +8,000"
    assert "noten_payments_paid" in [choice.mistake for choice in payment.choices]
    assert words(nagashi)[nagashi.right] == "Yes, and it is still a draw"
    assert {"Yes, as a win", "No: an ordinary draw"} <= set(words(nagashi))


@pytest.mark.parametrize("path", scenario_file.bundled_scenarios(), ids=lambda path: path.stem)
def test_every_question_has_two_to_four_choices_that_read_differently(path):
    for poll in polls(path).values():
        for language in languages():
            set_language(language)
            assert 2 <= len(set(words(poll))) == len(poll.choices) <= 4
            for letter, choice in enumerate(poll.choices):
                assert bool(mistake_words(poll, letter)) == bool(choice.mistake)
        assert not poll.choices[poll.right].mistake


def test_a_stored_place_opens_with_its_scores():
    stored = load_presenting(
        Path(__file__).parents[2] / "fixtures" / "presenting-format-1" / "presenting.json"
    )
    mark = stored.bookmark(Path("quiz.toml"))

    assert (stored.display, mark.slide, mark.presses) == (1, 1, 1)
    assert Audience(stored.teams, mark.votes).scores() == [1, 0, 1]
