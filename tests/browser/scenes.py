"""Scenes made straight from a game, with no server."""

from nohara.table.scene import Links, Player, Scene

NAMES = ("Haruka", "Mika", "Theo", "Sota")
LINKS = Links(table="/t/test", sprite="/sprite.svg", rematch="/t/test/rematch")


def scene_of(game, seat, language="en", **changes):
    fields = {
        "pack": game.pack,
        "view": game.view(seat),
        "language": language,
        "players": [Player(NAMES[each], mine=each == seat) for each in range(game.players)],
        "seat": seat,
        "revision": game.moves_played,
        "moves_played": game.moves_played,
        "prompt": game.prompt if seat is not None and seat == game.to_move else None,
        "why_not": game.why_not,
        "log": game.log(seat, since=game.moves_played - 16),
        "last_own_move": game.moves_played if game.last_mover == seat else 0,
        "can_undo": game.can_undo and game.last_mover == seat,
        "result": game.result,
        "links": LINKS,
    }
    return Scene(**(fields | changes))
