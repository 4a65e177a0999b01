import pytest

import nohara

NEW = "id,deck,kind,name_en,points,symbols,needs\ntanuki,S,observation,Tanuki,4,paw,berry\n"


@pytest.fixture
def addon(tmp_path):
    (tmp_path / "new.csv").write_text(NEW)
    return str(tmp_path / "new.csv")


def moves(**given):
    return nohara.new_game("meadow", **given).state.move_count()


def test_pettingzoo_and_gymnasium_take_add_ons(addon):
    pytest.importorskip("pettingzoo")
    turns = nohara.envs.pettingzoo.env("meadow", addons=[addon])
    alone = nohara.envs.gymnasium.NoharaEnv("meadow", addons=[addon])
    assert turns.action_space("player_0").n == alone.action_space.n == moves() + 4


def test_openspiel_takes_add_ons(addon):
    pyspiel = pytest.importorskip("pyspiel")
    nohara.envs.openspiel.register()
    game = pyspiel.load_game("nohara_meadow", {"addons": addon})
    assert game.num_distinct_actions() == moves() + 4
