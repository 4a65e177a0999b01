import ast
import pkgutil
import random
import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.resources import files
from types import SimpleNamespace

import pytest

import nohara
from nohara.core.messages import Objection
from nohara.games.herbivores.engine import components as herbivores
from nohara.games.meadow.engine import components as meadow
from nohara.text import LANGUAGES, narrator
from nohara.text.words import catalogue
from tests.games import fixed_game

TABLES = {
    "herbivores": [
        (4, {"round_limit": 25, "species": ["psittacosaurus", "camarasaurus", None, None]}),
        (4, {"round_limit": 25, "strict_costs": True}),
        (3, {"round_limit": 25, "species": ["gargoyleosaurus", None, None]}),
    ],
    "meadow": [(1, {}), (2, {"envelopes": "TUWXY"}), (4, {"quick_start": True})],
}
JAPANESE = re.compile("[ぁ-んァ-ヶ一-龥]")

# A move that each objection can be raised against, for those that play seldom meets.
RARE_OBJECTIONS = {
    "herbivores": {
        "fatal-season": "walk",
        "ridge": "walk",
        "fatal-cost": "grow",
        "strict-cost": "grow",
        "too-few-cubes": "eat",
        "past-full": "eat",
        "wrong-biotope": "nest",
    },
    "meadow": {
        "space-empty": "take",
        "deck-idle": "look",
        "deck-empty": "look",
        "not-looked-at": "keep",
        "no-column": "play",
        "deer-in-the-way": "column",
        "bonus-space-taken": "claim",
        "goals-not-visible": "claim",
        "no-such-bonus-space": "claim",
        "landscape-taken": "landscape",
        "column-does-not-answer": "column",
        "too-few-discards": "play",
        "nothing-met": "play",
    },
}

each_game = pytest.mark.parametrize("name", TABLES)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def sample(name):
    """What seeded random games put before a narrator."""
    seen = SimpleNamespace(options=[], refusals={}, views={}, log=[], games=[])
    for seed, (players, options) in enumerate(TABLES[name]):
        game, rng = fixed_game(name, players, seed, **options), random.Random(seed)
        while (seat := game.to_move) is not None:
            state = game.state
            if state.decision() not in seen.views:
                seen.views[state.decision()] = (game.view(seat), game.view(None))
            for move in rng.sample(range(state.move_count()), state.move_count() // 8):
                if refusal := state.refusal(move):
                    seen.refusals[refusal.code, refusal.values["action"]] = refusal
            move = rng.choice(game.legal_moves())
            seen.options.append(game.preview(move))
            game.play(move)
        seen.log += game.log(0) + game.log(None)
        seen.games.append(game)
    seen.pack = game.pack
    return seen


def rules_module(name, module):
    return import_module(f"nohara.games.{name}.engine.{module}")


def objections(name):
    package = import_module(f"nohara.games.{name}.engine")
    return {
        value
        for module in pkgutil.iter_modules(package.__path__)
        for value in vars(rules_module(name, module.name)).values()
        if isinstance(value, Objection)
    }


def source_of(name, module):
    return files(f"nohara.games.{name}.engine").joinpath(f"{module}.py").read_text(encoding="utf-8")


def assert_reads_well(sentence, language):
    assert sentence.strip()
    assert not re.search(r"None|[{}\[\]]", sentence)
    assert bool(JAPANESE.search(sentence)) == (language == "ja"), sentence


@each_game
@each_language
def test_every_code_of_the_rules_has_a_sentence(name, language):
    decisions = [each.value for each in rules_module(name, "position").Decision]
    decisions.remove("over")
    events = [
        call.args[2].value
        for call in ast.walk(ast.parse(source_of(name, "events")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "").startswith("_tell")
        and isinstance(call.args[2], ast.Constant)
    ]
    forecasts = ("forecast", "hunt_forecast", "upkeep_forecast") if name == "herbivores" else ()
    warnings = "".join(source_of(name, module) for module in ("explain", *forecasts))
    codes = {
        "event": events + [entry["code"] for entry in sample(name).log],
        "refusal": [objection.code for objection in objections(name)],
        "move": [action.value for action in rules_module(name, "moves").Action],
        "danger": re.findall(r'(?:"code": |risk\(|possible\()"([a-z-]+)"', warnings),
        **dict.fromkeys(("decision", "prompt", "waiting"), decisions),
    }
    assert all(codes.values())
    keys = {f"{name}.{group}.{code}" for group in codes for code in codes[group]}
    assert keys - catalogue(language, name).keys() == set()


@each_game
@each_language
def test_whole_games_are_narrated(name, language):
    seen = sample(name)
    told = narrator(seen.pack, language)
    sentences = [told.event(entry) for entry in seen.log]
    sentences += [told.move(option) for option in seen.options]
    sentences += [danger for option in seen.options for danger in told.dangers(option)]
    sentences += [told.cost(option) for option in seen.options if any(option["cost"].values())]
    sentences += [told.refusal(refusal) for refusal in seen.refusals.values()]
    sentences += [told.prompt(view) for views in seen.views.values() for view in views]
    for game in seen.games:
        sentences += [told.result(game.result, game.view(0)), told.prompt(game.view(0))]
        sentences.append(told.margin(game.result, game.view(0)))
        sentences.append(told.refusal(game.why_not(0)))
    for sentence in sentences:
        assert_reads_well(sentence, language)


@each_game
@each_language
def test_rare_objections_are_worded_from_the_values_of_their_moves(name, language):
    seen = sample(name)
    met = {code for code, _ in seen.refusals}
    scarce = {"season": "sandstorm", "has": {"food": 0, "drink": 0, "vitality": 1}}
    for code in sorted({objection.code for objection in objections(name)} - met):
        if "{" not in catalogue(language, name)[f"{name}.refusal.{code}"]:
            continue
        action = RARE_OBJECTIONS[name][code]
        refusal = [each for (_, kind), each in seen.refusals.items() if kind == action]
        fullest = max(refusal, key=lambda each: len(each.values))
        values = fullest.values | (scarce if name == "herbivores" else {"onto": "green-turf"})
        reworded = replace(fullest, code=code, values=values)
        assert_reads_well(narrator(seen.pack, language).refusal(reworded), language)


@each_language
def test_every_component_has_a_name_and_an_explanation(language):
    dinosaurs, nature = sample("herbivores").pack, sample("meadow").pack
    things = {
        dinosaurs: {
            "species": dinosaurs.species_by_id,
            "carnivore": dinosaurs.carnivores_by_id,
            "generation": dinosaurs.generations_by_id,
            "tile": dinosaurs.tiles_by_id,
            "migration": [card.id for card in dinosaurs.migration_cards],
            "trait": herbivores.TRAITS,
            "stage": herbivores.STAGES,
            "ability": [each.value for each in herbivores.Ability],
            "season": [each.value for each in herbivores.Season],
            "biotope": [each.value for each in herbivores.Biotope],
            "option": import_module("nohara.games.herbivores.options").NewGameOptions.model_fields,
            "bot": nohara.bots.LEVELS,
            "game": TABLES,
        },
        nature: {
            "card": nature.cards_by_id,
            "symbol": meadow.SYMBOLS,
            "kind": [each.value for each in meadow.Kind],
            "deck": meadow.DECKS,
            "tile": meadow.ACTION_TILES,
            "envelope": meadow.ENVELOPES,
            "special": range(1, 5),
            "notch": map(rules_module("meadow", "layout").notch_name, range(12)),
            "option": import_module("nohara.games.meadow.options").RuleOptions.model_fields,
        },
    }
    for pack, kinds in things.items():
        told = narrator(pack, language)
        for kind, ids in kinds.items():
            for id in ids:
                assert_reads_well(told.name(kind, id), language)
                assert_reads_well(told.explain(kind, id), language)


@each_game
@each_language
def test_only_the_witness_is_told_a_secret(name, language):
    secrets = 0
    for game in sample(name).games:
        told = narrator(game.pack, language)
        for own, public in zip(game.log(0), game.log(None), strict=True):
            for field in own["values"].keys() - public["values"].keys():
                kind = "migration" if name == "herbivores" else "card"
                ids = own["values"][field]
                for id in [ids] if isinstance(ids, str) else ids:
                    assert told.name(kind, id) in told.event(own)
                    assert told.name(kind, id) not in told.event(public)
                    secrets += 1
    assert secrets


def herds(*changes, **position):
    species = [{"species": "stegosaurus"}, {"species": "dryosaurus"}]
    both = [herd | change for herd, change in zip(species, [*changes, {}], strict=False)]
    position |= {"herds": both, "map": [{"tile": "start", "at": [0, 0]}]}
    return fixed_game("herbivores", position=position, seed=1)


def test_a_refusal_says_what_is_missing_and_which_rule_stops_it():
    refusal = herds({"drink": 0, "vitality": 2}).why_not("grow")
    assert str(refusal) == (
        "growing needs 2 drink; you have 0, and paying in vitality would kill the herd (H9)"
    )


def test_a_rule_without_a_number_is_called_by_its_name():
    game = herds({"drink": 0}, season={"card": "frozen-lake"})
    assert narrator(game.pack, "ja").refusal(game.why_not("drink")).endswith("（凍った湖）")


def test_a_tie_on_tokens_is_explained():
    game = herds({"vitality": 3}, {"vitality": 4}, options={"round_limit": 1}, turn=1)
    game.play("end")
    told = narrator(game.pack, "en", ["Aki", "Ben"]).result(game.result, game.view(None))
    assert "Ben won" in told
    assert "highest vitality, 4" in told


def test_an_obstacle_names_the_missing_symbols():
    game = nohara.new_game("meadow", seed=1, quick_start=True)
    told = narrator(game.pack, "en")
    prospects = game.view(0)["prospects"].values()
    unmet = [each for each in prospects if (each["obstacle"] or {}).get("code") == "nothing-met"]
    assert unmet
    for prospect in unmet:
        assert all(choice[0] in told.obstacle(prospect) for choice in prospect["missing"])
    assert {told.obstacle(each) for each in prospects if each["playable"]} == {""}


def test_rover_is_the_second_seat_of_a_solo_game_only():
    pack = sample("meadow").pack
    assert narrator(pack, "en", [""]).players([0, 1]) == "Player 1 and Rover"
    assert narrator(pack, "en", ["{Aki}", ""]).players([0, 1]) == "{Aki} and Player 2"


def test_a_solo_win_gives_the_rank():
    game = sample("meadow").games[0]
    view = game.view(0)
    view["rover"]["rank"] = 3
    told = narrator(game.pack, "en").result(nohara.Result((0,), (52, 48), "beat-rover"), view)
    assert told == "Player 1 won, with 52 points to Rover's 48. Rank 3 of 4: Naturalist."


def test_a_choice_among_other_needs_is_bracketed():
    pack = nohara.new_game("meadow").pack
    english, japanese = narrator(pack, "en"), narrator(pack, "ja")
    for card in pack.cards:
        if len(card.needs) > 1:
            choices = sum(len(need.symbols) > 1 for need in card.needs)
            assert english.explain("card", card.id).count("(") == choices
            assert japanese.explain("card", card.id).count("（") == choices


def test_a_solo_loss_begins_with_the_player():
    game = nohara.new_game("meadow", players=1)
    lost = nohara.Result((), (15, 49), "lost-to-rover")
    told = narrator(game.pack, "en", ["You"]).result(lost, game.view(0))
    assert told == "You lost, with 15 points to Rover's 49."
