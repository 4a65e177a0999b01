import json
import pickle
from dataclasses import asdict
from itertools import islice

import pytest
from pydantic import TypeAdapter

import nohara
from nohara.cli import main
from nohara.core.state import shares_of
from nohara.lab.review import Commentator, Mistake, review, winning_chances
from nohara.lab.review.calibration import calibrate, self_play
from nohara.lab.review.mistakes import STANDARD_ERRORS, decisions, examine, suspects
from tests.engine.hidden import pair
from tests.games import GAMES
from tests.review.blunders import planted_games
from tests.review.games import HERBIVORES, SOLO, TABLES, dawdling_game, played_out


@pytest.fixture(scope="module")
def dawdled():
    game = dawdling_game()
    return game, review(game)


def test_a_wasted_turn_is_reported_with_a_better_line_that_can_be_played(dawdled):
    game, found = dawdled
    costs = [mistake.cost for mistake in found.mistakes[0]]
    assert costs
    assert costs == sorted(costs, reverse=True)
    for mistake in found.mistakes[0]:
        assert [step["move"] for step in mistake.played] == ["end"] == [game.moves[mistake.at]]
        assert mistake.cost >= STANDARD_ERRORS * mistake.error
        position = next(islice(game.history(), mistake.at, None))
        assert position.to_move == mistake.seat
        for move in mistake.better.moves:
            position.play(move)


def test_a_review_is_repeatable_and_tells_its_progress(dawdled):
    game, found = dawdled
    told = []
    assert review(game, progress=lambda *steps: told.append(steps)) == found
    assert told == [(done + 1, len(told)) for done in range(len(suspects(game)))]


def test_the_chances_run_from_the_first_turn_to_the_result(dawdled):
    game, found = dawdled
    assert [each.round for each in found.moments] == [1, 1, 2, 2, 3]
    assert (found.moments[0].at, found.moments[-1].at) == (0, game.moves_played)
    assert found.moments[-1].chances == shares_of(game.result)
    assert all(sum(each.chances) == pytest.approx(1) for each in found.moments)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_verdict_does_not_depend_on_secrets_or_on_luck(table):
    """The same moves are judged in two games that deal and roll differently."""
    game = played_out(table.start(), "random", lambda game: game.moves_played == 40)
    verdicts = []
    for decision in suspects(game)[:2]:
        state = next(islice(game.history(), decision.at, None)).state
        twins = pair(table, state, state.to_move)
        for twin in twins:
            for move in decision.moves:
                twin.play(move)
        one, other = (examine(decisions(twin, 0)[0]) for twin in twins)
        assert one == other
        verdicts.append(one)
        assert examine(pickle.loads(pickle.dumps(decision))) == examine(decision)
    assert any(verdicts)


def test_a_loss_within_the_noise_is_not_reported(dawdled, monkeypatch):
    game, found = dawdled
    surest = max(each.cost / each.error for own in found.mistakes for each in own)
    monkeypatch.setattr("nohara.lab.review.mistakes.STANDARD_ERRORS", surest * 1.01)
    assert review(game).mistakes == [[], []]


def test_the_decisions_hold_every_move_and_none_spans_a_reveal():
    game = played_out(HERBIVORES.start(), "random", lambda game: game.moves_played == 60)
    game.rewind(50, seed=3)
    found = decisions(played_out(game), 0)
    assert [game.state.notation(move) for each in found for move in each.moves] == game.moves
    reveals = {each.moves_played for each in game.history() if each.state.revealed}
    assert (reveals | {50}) - {game.moves_played} <= {each.at for each in found}


def test_with_a_round_limit_of_one_a_move_that_wins_is_no_mistake():
    game = nohara.new_game("herbivores", 2, 1, round_limit=1)
    game.play("end")
    game.play("end")
    found = review(game)
    assert [found.mistakes[seat] for seat in game.result.winners] == [[]] * len(game.result.winners)


def test_a_stored_review_keeps_its_cost_in_turns(dawdled):
    game, found = dawdled
    stored = asdict(found.mistakes[0][0]) | {"cost": 1.5}
    del stored["unit"]
    words = Commentator(game.pack, "en")
    assert words.cost(TypeAdapter(Mistake).validate_python(stored)) == "cost about 1.5 turns"
    assert words.cost(found.mistakes[0][0]).endswith("% in winning chances")


def test_a_game_that_has_not_begun_has_nothing_to_report():
    found = review(nohara.new_game("meadow", 3, 1))
    assert (len(found.moments), found.mistakes) == (1, [[], [], []])


def test_rover_has_a_chance_of_its_own():
    game = played_out(SOLO.start(), "random")
    assert winning_chances(game.state) == [0, 1]
    assert len(winning_chances(SOLO.start().state)) == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_model_foretells_the_last_third(name):
    """So few games leave a wide margin. `benchmarks/review.py` holds the target, on 500."""
    assert calibrate(self_play(name, range(24))).gains[-1] >= 0.15


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_planted_blunder_is_found(name):
    """`benchmarks/review.py` measures the share; this judges only the planted turns."""
    found = [
        any(examine(each) for each in suspects(planted.game) if each.turn == planted.turn)
        for planted in islice(planted_games(name), 3)
    ]
    assert sum(found) >= 2


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["review", *map(str, arguments)])
    return stop.value.code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("language", "played"), [("en", "Chosen: End the turn"), ("ja", "ターンを終える")]
)
def test_the_command_words_the_review(dawdled, tmp_path, capsys, language, played):
    dawdled[0].save(tmp_path / "game.json")
    status, out, _ = run(capsys, tmp_path / "game.json", "--lang", language, "--boards")
    assert status == 0
    assert played in out
    assert "".join(f"{share:5.0%}" for share in shares_of(dawdled[0].result)) in out


def test_the_command_prints_json(dawdled, tmp_path, capsys):
    game, found = dawdled
    game.save(tmp_path / "game.json")
    printed = json.loads(run(capsys, tmp_path / "game.json", "--json")[1])
    assert printed["mistakes"][0][0]["cost"] == found.mistakes[0][0].cost


def test_the_command_names_a_bad_file(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("shopping", encoding="utf-8")
    status, out, err = run(capsys, tmp_path / "notes.txt", "--lang", "en")
    assert (status, out, err) == (2, "", "nohara: the file is not a Nohara record\n")
