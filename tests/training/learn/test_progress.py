from datetime import UTC, date, datetime, timedelta, timezone

from nagashi.training.learn.progress import AnswerEntry, Concept, Finished, progress_of

START = datetime(2030, 1, 1, 12, tzinfo=UTC)


def answers(*days_and_results, concept=Concept.TENPAI):
    return [
        AnswerEntry(START + timedelta(days=day, minutes=n), concept, right)
        for n, (day, right) in enumerate(days_and_results)
    ]


def day(number):
    return START.date() + timedelta(days=number)


def test_an_idea_comes_back_after_1_3_7_16_and_then_every_35_days():
    history, asked_on = [], []
    for today in range(100):
        if not history or progress_of(answers(*history)).due(day(today)):
            history.append((today, True))
            asked_on.append(today)

    assert asked_on == [0, 1, 4, 11, 27, 62, 97]


def test_cramming_on_one_day_earns_one_level():
    mastery = progress_of(answers(*[(0, True)] * 20)).mastery[Concept.TENPAI]

    assert (mastery.level, mastery.right, mastery.days_left(day(0))) == (1, 20, 1)


def test_a_miss_is_due_at_once_and_again_the_day_after_it_is_put_right():
    history = [(0, True), (1, True), (4, True), (5, False)]
    assert progress_of(answers(*history)).due(day(5)) == [Concept.TENPAI]

    mended = progress_of(answers(*history, (5, True)))
    assert (mended.due(day(5)), mended.due(day(6))) == ([], [Concept.TENPAI])


def test_the_shakiest_idea_is_due_first_whatever_order_the_entries_are_read_in():
    entries = [
        *answers((0, True)),
        *answers((0, True), (2, False), concept=Concept.CALLED),
        Finished(START, "x"),
    ]

    assert progress_of(entries) == progress_of(reversed(entries))
    assert progress_of(entries).due(day(3)) == [Concept.CALLED, Concept.TENPAI]


def test_days_are_the_learners_own():
    late_in_tokyo = datetime(2030, 1, 2, 0, 30, tzinfo=timezone(timedelta(hours=9)))

    assert (
        progress_of([AnswerEntry(late_in_tokyo, Concept.TENPAI, True)]).days_to_review(date(2030, 1, 2)) == 1
    )


def test_a_clock_that_ran_ahead_does_not_hide_an_idea():
    assert progress_of(answers((900, True))).due(day(0)) == [Concept.TENPAI]
