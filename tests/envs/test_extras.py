"""The interfaces load on first use, and say what to install."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import nohara


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_importing_nohara_is_enough_and_loads_no_extra():
    pytest.importorskip("pettingzoo")
    pytest.importorskip("pyspiel")
    done = run(
        "import sys, nohara; nohara.envs; assert 'numpy' not in sys.modules;"
        "nohara.envs.pettingzoo.env('meadow', 2); nohara.envs.openspiel.register()"
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [
        ("pettingzoo", "pettingzoo", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("openspiel", "numpy", "openspiel"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_gives_the_install_command(module, missing, extra):
    pytest.importorskip("pettingzoo")
    done = run(f"import sys; sys.modules[{missing!r}] = None; import nohara; nohara.envs.{module}")
    last_line = done.stderr.splitlines()[-1]
    assert f"{missing} is not installed" in last_line
    assert f'pip install ".[{extra}]"' in last_line


@pytest.mark.parametrize("game", ["herbivores", "meadow"])
def test_the_example_bot_plays(game, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    state = nohara.new_game(game, seed=0).state
    assert nohara.bot("own_bot:FlatMonteCarlo", seed=0).choose(state) in state.legal_moves()


@pytest.mark.slow
def test_the_recipe_writes_weights_that_its_bot_plays_by(tmp_path, monkeypatch):
    np = pytest.importorskip("numpy")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    recipe, file = import_module("train_value"), tmp_path / "weights.npy"
    recipe.train(1, 0, file)
    bot = nohara.bot(f"train_value:ValueBot:weights={file}", seed=0)
    state = nohara.new_game("meadow", seed=0).state
    assert bot.choose(state) in state.legal_moves()
    # After the draft, nearly all of the points are still to come.
    while not state.turns:
        state.apply(bot.choose(state))
    _, inputs = recipe.features([state], 0)
    assert np.all(inputs @ bot.weights > 0)
