"""The story's claims are checked against the record. The assessments are given."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from tests.games import played, played_out
from tests.rules.rule_sets import random_rules
from tests.words import en, ru
from zhopa.bots.coach.story import Assessment, story_of
from zhopa.records.record import Start
from zhopa.records.replay import replay, steps
from zhopa.rules.game import side_of


def choices_of(record, seat=0):
    """The places of the seat's moves that had an alternative."""
    lengths = [len(written.moves.split()) for written in record.rounds]
    places = [
        (game.round_number - 1, len(game.round.moves))
        for game in steps(record)
        if game.round.turn == seat and len(game.round.legal) > 1
    ]
    return [(number, move) for number, move in places if move < lengths[number]]


def told(record, only_round=None, mistakes=(), seat=0, gain=0):
    """`mistakes` has the cost of the first choice in some rounds."""
    mistakes, assessments = dict(mistakes), []
    for number, move in choices_of(record, seat):
        if only_round in (None, number) and move not in record.rounds[number].timed_out:
            assessments.append(Assessment(number, move, mistakes.pop(number, 0), gain))
    return story_of(record, seat, only_round, assessments)


def text(story):
    return " ".join(map(en, story.sentences))


@cache
def lost_duel():
    return next(r for seed in range(99) if replay(r := played(seed, seats=2)).winners == [1])


def rounds_with_choice(record, winner):
    results = replay(record).results
    return sorted({at for at, _ in choices_of(record) if results[at].winner == winner})


def games():
    random = Random(0)
    for seed in range(60):
        mode, seats = ("team", 4) if seed % 4 == 0 else ("classic", 2 + seed % 5)
        more = {"rules": random_rules(random, seats)} if seed % 3 == 0 else {}
        moves = random.randrange(300) if seed % 5 == 0 or more else None
        yield played(seed, mode, seats, 3 - seed % 2, moves, **more), seed % seats


def worth(game, standing):
    return 0 if standing.out else (4 - standing.letters) * (game.rules.limit + 19) - standing.score


def test_the_story_is_true_of_any_game():
    seen = set()
    for record, seat in games():
        game, story = replay(record), told(record, seat=seat)
        opening, side = story.sentences[0], side_of(game.mode, seat)
        said = {sentence.key.removeprefix("review-story-") for sentence in story.sentences}
        outcome = opening.values.get("outcome")
        seen |= said | {outcome}
        assert 1 <= len(story.sentences) <= 3
        assert all(ru(sentence).endswith(".") for sentence in story.sentences)
        assert (outcome == "won") == (seat in game.winners)
        assert (outcome == "lost") == game.standings[seat].out
        assert ("early" in said) == (not game.results)
        with_choice = {number for number, _ in choices_of(record, seat)}
        assert bool({"forced", "forced-so-far"} & said) == (not with_choice)
        if outcome is None:
            continue
        own = [result for result in game.results if result.counts[seat]]
        last = {at: worth(game, count.standing) for at, count in enumerate(own[-1].counts) if count}
        lead = last[seat] - max(left for at, left in last.items() if at not in side)
        assert sum(chapter.swing for chapter in story.chapters) == lead
        assert (lead > 0) == (outcome in ("won", "ahead"))
        without = lead - sum(story.chapters[number].swing for number in story.deciding)
        assert ("decided" in said) == (without * lead <= 0)
        assert ("no-choice" in said) == bool(with_choice and not with_choice & {*story.deciding})
        assert all(str(number + 1) in en(opening) for number in story.deciding)
        assert lead > 0 or not any(own[number].winner in side for number in story.deciding)
    assert {"won", "lost", "ahead", "behind", "decided", "gradual", "no-choice"} <= seen


def test_deciding_rounds_that_all_had_mistakes_are_named_once():
    record = lost_duel()
    deciding = told(record).deciding
    story = told(record, mistakes=dict.fromkeys(deciding, 10))
    assert en(story.sentences[1]) == "There was a better way to play " + (
        "it." if len(deciding) == 1 else "each of them."
    )


def test_small_slips_in_won_rounds_are_not_blamed_for_a_lost_game():
    record = lost_duel()
    story = told(record, mistakes=dict.fromkeys(rounds_with_choice(record, 0), 12))
    assert any("mistake" in chapter.turns for chapter in story.chapters)
    assert story.sentences == told(record).sentences
    assert "It was bad luck" in text(story)


@pytest.mark.parametrize(
    ("share", "words"), [(0.2, "mostly bad luck"), (0.5, "both counted"), (0.9, "for more than")]
)
def test_mistakes_in_lost_rounds_get_their_share_of_the_blame(share, words):
    record = lost_duel()
    gap = 120 - replay(record).standings[1].score
    assert words in text(told(record, mistakes={rounds_with_choice(record, 1)[0]: gap * share}))


def test_a_win_is_put_down_to_choice_only_if_the_choices_gained():
    assert "It looks like luck" in text(told(lost_duel(), seat=1))
    assert "It was not just luck" in text(told(lost_duel(), seat=1, gain=30))


def test_the_clocks_choices_are_not_called_forced_or_unlucky():
    record = lost_duel()
    rounds = tuple(replace(one, timed_out=tuple(range(1000))) for one in record.rounds)
    _, clock = told(replace(record, rounds=rounds)).sentences
    assert en(clock) == f"The clock made {len(choices_of(record))} choices, which are not judged."


def test_a_record_with_no_moves_has_a_story_too():
    assert text(told(replace(lost_duel(), rounds=()))) == "No round has been finished yet."
    assert text(told(played(moves=0), 0)) == "The round is not over. There has been no choice yet."


def test_a_round_is_told_by_itself():
    record = next(r for seed in range(99) if replay(r := played(seed, letters=2)).places()[0] == 3)
    game, with_choice = replay(record), {number for number, _ in choices_of(record)}
    seen = set()
    for number, result in enumerate(game.results):
        said, count = text(told(record, number)), result.counts[0]
        seen.add(said[:17])
        assert ("already out" in said) == (count is None)
        assert ("was won" in said) == (result.winner == 0)
        assert "cost" not in said
        if count:
            assert ("never a choice" in said) == (number not in with_choice)
            assert ("new letter" in said) == (count.fate == "letter")
        if count and result.winner and count.fate == "stands":
            assert f"The round was lost: {count.added} point" in said
    assert len(seen) == 3


def test_a_rounds_mistake_is_told_as_the_round_ended():
    record = lost_duel()
    won, lost = rounds_with_choice(record, 0)[0], rounds_with_choice(record, 1)[0]
    assert text(told(record, won, {won: 7})) == (
        "The round was won. Still, better moves were worth about 7 points more, on average."
    )
    assert text(told(record, lost, {lost: 7})).endswith("Mistakes cost about 7 points.")
    assert text(told(record, lost)).endswith("it looks like bad luck.")


@pytest.mark.parametrize(("seat", "whose", "what"), [(0, "A rival's", "loss"), (1, "A", "gain")])
def test_a_head_start_is_not_called_luck_and_still_has_a_deciding_round(seat, whose, what):
    record = played_out(replace(lost_duel(), start=Start((0, 0), (3, 0))), Random(0))
    story = told(record, seat=seat)
    largest = max(story.chapters, key=lambda one: one.swing * (1 if seat else -1)).round
    assert story.deciding == (largest,)
    assert text(story) == (
        f"{whose} head start of about 360 points decided much of it. "
        f"The largest {what} came in round {largest + 1}. No clear mistake was found."
    )


def test_the_charts_scale_holds_every_bar():
    story = told(lost_duel())
    (low, high), swings = story.scale, [chapter.swing for chapter in story.chapters]
    assert (low % 10, high % 10) == (0, 0)
    assert 0 <= min(swings) - low < 10 and 0 <= high - max(swings) < 10
