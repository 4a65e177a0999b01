"""How a new or changed species or carnivore fares, against what is fair or usual."""

from collections.abc import Iterator, Sequence

from nohara.games.herbivores.engine.components import HerbivoresPack
from nohara.lab import effects
from nohara.lab.effects import Effect, exactly, within
from nohara.lab.report import tolerance
from nohara.lab.study import EFFECT
from nohara.lab.subjects import Results, Subject, shared
from nohara.sheets.addons import Change

FAIR_KILLS, CALM_KILLS = 0.5, 0.2
"""Beyond the base pack's mildest and deadliest carnivores, for each herd."""


def subjects(pack: HerbivoresPack, changes: Sequence[Change]) -> list[Subject]:
    """A generation card is judged with its species, and a migration card with its carnivore."""
    species: dict[str, list[Change]] = {}
    carnivores: dict[str, list[Change]] = {}
    hunters = {change.key for change in changes if change.sheet == "carnivores"}
    rest = []
    for change in changes:
        if change.sheet in ("species", "generations"):
            species.setdefault(change.row.get("species", change.key), []).append(change)
        elif change.sheet in ("carnivores", "migration") and change.key in hunters:
            carnivores.setdefault(change.key, []).append(change)
        else:
            rest.append(change)
    return [
        *(
            Subject("species", id, tuple(own), pack.species_by_id[id].profile.name)
            for id, own in species.items()
        ),
        *(
            Subject("carnivores", id, tuple(own), pack.carnivores_by_id[id].profile.name, True)
            for id, own in carnivores.items()
        ),
        *shared(rest),
    ]


def species_effects(id: str, players: int, results: Results) -> Iterator[Effect]:
    """Species are dealt at random, so their wins need no allowance for who takes them."""
    if own := effects.rate(results.own.sums(f"{EFFECT} wins {id}")):
        reach = tolerance(players)
        yield Effect("wins", own, exactly(1 / players), within(reach), within(reach / 2))


def carnivore_effects(id: str, results: Results) -> Iterator[Effect]:
    """Carnivores are meant to differ, so what is fair spans all those of the base pack."""
    own = effects.mean(results.own.sums(f"{EFFECT} kills {id}"))
    keys = results.base.keys(f"{EFFECT} kills ")
    peers = [found for key in keys if (found := effects.mean(results.base.sums(key)))]
    if own and peers:
        mildest, deadliest = min(peers), max(peers)
        usual = effects.typical(peers)._replace(error=deadliest.error)
        low, high = mildest.value - usual.value, deadliest.value - usual.value
        fair, calm = ((low - margin, high + margin) for margin in (FAIR_KILLS, CALM_KILLS))
        yield Effect("kills", own, usual, fair, calm)
