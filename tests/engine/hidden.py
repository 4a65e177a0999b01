"""Pairs of games that differ only in what one seat may not know, made by editing a snapshot."""

import json
from copy import deepcopy
from random import Random


def _shuffle_herbivores(snapshot, seat, random):
    season, migration = snapshot["season"], snapshot["migration"]
    for pile in (snapshot["stack"], season["warm"]["deck"], season["cold"]["deck"]):
        random.shuffle(pile)
    deck, drawn = migration["deck"], snapshot["drawn"]
    if drawn and seat != snapshot["turn"]:
        deck += drawn
        random.shuffle(deck)
        snapshot["drawn"] = [deck.pop(), deck.pop()]
    else:
        kept = int(seat is not None and seat == migration["top_known_to"])
        deck[kept:] = random.sample(deck[kept:], len(deck[kept:]))
    return snapshot


def _shuffle_meadow(snapshot, seat, random, pack):
    face_down = [*snapshot["decks"].values()]
    face_down += [each["hand"] for number, each in enumerate(snapshot["players"]) if number != seat]
    if seat != snapshot["to_move"]:
        face_down.append(snapshot["looking_at"])
    if snapshot["rover"]:
        face_down.append(snapshot["rover"]["cards"])
        random.shuffle(snapshot["rover"]["pile"])
    unknown = {}
    for card in (card for pile in face_down for card in pile):
        knowers = snapshot["known"].get(card, [])
        if knowers != "everyone" and seat not in knowers:
            unknown.setdefault(pack.cards_by_id[card].deck, []).append(card)
    swaps = {}
    for cards in unknown.values():
        swaps.update(zip(cards, random.sample(cards, len(cards)), strict=True))
    for pile in face_down:
        pile[:] = [swaps.get(card, card) for card in pile]
    snapshot["known"] = {swaps.get(card, card): who for card, who in snapshot["known"].items()}
    return snapshot


def pair(table, state, seat, seed=0):
    snapshot, random = state.snapshot(), Random(seed)
    other = deepcopy(snapshot) | {"generator": f"{random.getrandbits(128):032x}"}
    if table.game == "herbivores":
        _shuffle_herbivores(other, seat, random)
    elif table.game == "meadow":
        _shuffle_meadow(other, seat, random, state.components())
    else:
        # Only the game itself can say what else is hidden in it.
        other = state.determinize(seat, seed).snapshot()
    return table.resume(snapshot), table.resume(other)


def everything_told(game, seat):
    """All that the library gives a front end for one seat."""
    told = [game.view(seat), game.log(seat), game.to_move, game.can_undo, str(game.result)]
    if seat is not None and seat == game.to_move:
        refusals = [game.state.refusal(move) for move in range(0, game.state.move_count(), 5)]
        told += [game.legal_moves(), game.prompt, repr(refusals)]
    return json.dumps(told)
