"""What each reason of Meadow claims, checked by playing the plan and reading the views.

Nothing here uses the coach or the engine's own functions.
"""

import nohara


def shown(player):
    return {symbol for column in player["shown"] for symbol in column}


def laid(player):
    cards = [card for column in player["columns"] for card in column]
    return {*cards, *(card for pair in player["landscapes"] for card in pair.values() if card)}


def market(view):
    return {card for row in view["market"] for card in row}


class Played:
    def __init__(self, state, moves):
        self.start, self.seat, self.pack = state, state.to_move, state.components()
        self.words = [state.notation(move).split() for move in moves]
        self.actions = [each[0] for each in self.words]
        self.state = state.clone()
        for move in moves:
            self.state.apply(move)
        self.before, self.end = state.view(self.seat), self.state.view(self.seat)
        self.was, self.me = (view["players"][self.seat] for view in (self.before, self.end))
        self.held, self.hand = ({e["card"] for e in p["hand"]} for p in (self.was, self.me))
        self.played = laid(self.me) - laid(self.was)
        self.discarded = [each[1] for each in self.words if each[0] == "discard"]

    def row(self, card):
        return next(each for each in self.pack.sheets["cards"] if each["id"] == card)

    def plays_again(self, seat=None):
        tiles = self.end["players"][self.seat if seat is None else seat]["tiles"]
        return not self.state.is_over() and (self.end["round"] < self.end["rounds"] or bool(tiles))

    def rivals(self):
        seats = range(len(self.end["players"]))
        return [seat for seat in seats if seat != self.seat and self.plays_again(seat)]

    def keeps(self, card):
        """Whether the plan takes it, and there is a turn in which to play it."""
        return card in self.hand - self.held and self.plays_again()

    def prospect(self, card):
        """How the card stands with the meadow at the end, though Rover may have taken it."""
        if card in self.end["prospects"]:
            return self.end["prospects"][card]
        position = {"players": [{"columns": self.me["columns"], "hand": [card]}, {}]}
        game = nohara.new_game("meadow", pack=self.pack, position=position, seed=0)
        return game.view(0)["prospects"][card]

    def goals(self, space):
        ring = self.end["goals"]
        return {ring[space - 1], ring[space % len(ring)]}


def is_worth(play, reason):
    return play.row(reason["card"])["points"] == reason["count"]


def is_played(play, reason):
    scores = reason["code"].startswith("scores")
    return (
        reason["card"] in play.played and is_worth(play, reason) and scores == bool(reason["count"])
    )


def adds(play, reason):
    card, symbol = reason["card"], reason["symbol"]
    row = play.row(card)
    is_on_top = card in [column[-1] for column in play.me["columns"]]
    is_its_own = symbol in row["terrains"] or (symbol in row["symbols"] and is_on_top)
    is_new = symbol in shown(play.me) - shown(play.was)
    return is_played(play, reason) and is_its_own and is_new and play.plays_again()


def helps(play, reason):
    was, now = play.before["prospects"][reason["other"]], play.prospect(reason["other"])
    is_needed = any(reason["symbol"] in need for need in was["missing"])
    return adds(play, reason) and is_needed and len(now["unmet"]) < len(was["unmet"])


def helps_hand(play, reason):
    return helps(play, reason) and reason["other"] in play.hand


def helps_market(play, reason):
    half_time = play.end["half_time"]
    is_last = play.end["round"] > half_time or not play.me["tiles"]
    is_swept = play.before["round"] == half_time and is_last
    is_left = reason["other"] in market(play.before) - play.hand - play.played - {*play.discarded}
    return helps(play, reason) and is_left and not is_swept


def goal(play, reason):
    completed = set(play.me["goals_met"]) - set(play.was["goals_met"])
    is_among = any(reason["symbol"] in play.goals(space) for space in completed)
    return adds(play, reason) and is_among and bool(play.me["bonus_tokens"])


def bonus(play, reason):
    return play.me["points"]["bonuses"] - play.was["points"]["bonuses"] == reason["count"] > 0


def claimants(play, view):
    """The bonus spaces that each rival could claim."""
    rivals = (view["players"][seat] for seat in play.rivals())
    return [(rival, rival["goals_met"]) for rival in rivals if rival["bonus_tokens"]]


def bonus_race(play, reason):
    space = play.end["claims"][-1]["bonus_space"]
    return bonus(play, reason) and any(space in met for _, met in claimants(play, play.before))


def block_campfire(play, reason):
    free = [view["campfire"]["free_notches"] for view in (play.before, play.end)]
    is_blocked = any(rival["tiles"] and met for rival, met in claimants(play, play.end))
    return free == [1, 0] and play.before["round"] == play.end["round"] and is_blocked


def deny(play, reason):
    card = reason["card"]
    is_taken = card in market(play.before) & {*play.hand, *play.played, *play.discarded}
    theirs = [play.start.view(seat)["prospects"][card] for seat in play.rivals()]
    return is_taken and any(each["playable"] and not each["unmet"] for each in theirs)


def for_later(play, reason):
    return play.keeps(reason["card"]) and is_worth(play, reason)


def ground(play, reason):
    card = reason["card"]
    is_its_own = reason["symbol"] in play.row(card)["terrains"]
    return for_later(play, reason) and is_its_own and play.prospect(card)["playable"]


def ready(play, reason):
    status = play.prospect(reason["card"])
    return for_later(play, reason) and status["playable"] and not status["unmet"]


def one_short(play, reason):
    status = play.prospect(reason["card"])
    lacks_more = (status["obstacle"] or {}).get("code") in ("no-road", "no-free-landscape")
    is_only = [reason["symbol"] in need for need in status["missing"]] == [True]
    return for_later(play, reason) and is_only and not lacks_more


def roads(play, reason):
    return play.me["roads"] > play.was["roads"] and play.plays_again()


def road_for(play, reason):
    landscapes = [card for card in play.hand if play.row(card)["kind"] == "landscape"]
    is_short = len(landscapes) > play.was["roads"]
    return roads(play, reason) and reason["card"] in landscapes and is_short


def room(play, reason):
    is_a_base = play.row(reason["card"])["kind"] in ("ground", "landscape")
    return is_played(play, reason) and is_a_base and play.plays_again()


def choice(play, reason):
    return len(play.end["looking_at"]) == reason["count"] > 1 and play.plays_again()


def gamble(play, reason):
    gap = max(each["score"] for each in play.end["players"]) - play.me["score"]
    is_late = play.end["round"] == play.end["rounds"] and play.plays_again()
    return play.actions[-1] == "look" and is_late and gap == reason["count"] > 0


def pays(play, reason):
    return reason["card"] in {*play.discarded} - play.held and play.played == {reason["other"]}


def cheapest(play, reason):
    points = [play.row(card)["points"] for card in (reason["card"], *play.hand)]
    return reason["card"] in play.discarded and points[0] == min(points)


def furthest(play, reason):
    unmet = [len(play.prospect(card)["unmet"]) for card in (reason["card"], *play.hand)]
    return reason["card"] in play.discarded and unmet[0] > max(unmet[1:])


def nothing_to_play(play, reason):
    playable = [card for card in play.held if play.before["prospects"][card]["playable"]]
    return play.actions[0] == "pass" and not playable


_OF_A_PLAY = {"helps-hand": helps_hand, "helps-market": helps_market, "goal": goal, "new": adds}
CLAIMS = {
    **_OF_A_PLAY,
    **{f"scores-{code}": check for code, check in _OF_A_PLAY.items()},
    "scores": is_played,
    "room": room,
    "bonus": bonus,
    "bonus-race": bonus_race,
    "block-campfire": block_campfire,
    "deny": deny,
    "ground": ground,
    "ready": ready,
    "one-short": one_short,
    "for-later": for_later,
    "roads": roads,
    "road-for": road_for,
    "choice": choice,
    "gamble": gamble,
    "pays": pays,
    "cheapest": cheapest,
    "furthest": furthest,
    "bench": lambda play, _: play.actions[0] == "bench" and bool(play.played),
    "under": lambda play, _: len(play.before["looking_at"]) == 2 and not play.end["looking_at"],
    "nothing-to-play": nothing_to_play,
}


def holds(play, reason):
    return CLAIMS[reason["code"]](play, reason)


def ends_plan(state, move):
    """Whether chance follows the move."""
    return state.notation(move).startswith("look")
