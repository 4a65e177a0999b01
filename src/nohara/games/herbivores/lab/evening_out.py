"""Telling the effect of turn order from that of species, when the fastest species always starts.

A seat's share of the win is fitted by least squares as the fair share, plus an effect of its place,
plus an effect of its species less the mean of those at its table.
"""

from itertools import product

from nohara.lab.games import WIN
from nohara.lab.intervals import Z95, Estimate
from nohara.lab.study import Sample
from nohara.lab.tally import Tally


def add_lineup(sample: Sample, species_in_order: list[str]) -> None:
    for place, species in enumerate(species_in_order, 1):
        sample.add(f"lineup {species} at {place}", 1)
    for one, other in product(species_in_order, repeat=2):
        sample.add(f"lineup {one} with {other}", 1)


def win_rates(tally: Tally, species: list[str], players: int) -> dict[str, Estimate]:
    """Leaves out what the games cannot tell, as when the species were chosen and never varied."""
    import numpy as np  # Workers only count, and start faster without it.

    fair = 1 / players
    places = range(1, players + 1)
    games = tally.sums("order wins 1").n
    met = np.array([[tally.sums(f"lineup {a} with {b}").n for b in species] for a in species])
    sat = np.array([[tally.sums(f"lineup {a} at {at}").n for at in places] for a in species])
    dealt = met.diagonal()

    # The normal equations, with every column centred on its table.
    centring = np.eye(players) - fair
    by_species = np.hstack([np.diag(dealt) - met * fair, sat @ centring])
    normal = np.vstack([by_species, np.hstack([centring @ sat.T, games * centring])])
    keys = [f"species wins {each}" for each in species] + [f"order wins {at}" for at in places]
    surplus = np.array([(sums.y - sums.x * fair) / WIN for sums in map(tally.sums, keys)])
    inverse = np.linalg.pinv(normal, 1e-10, hermitian=True)

    contrasts = {
        f"order evened {at}": np.concatenate([np.zeros(len(species)), centring[at - 1]])
        for at in places
    }
    for index, each in enumerate(species):
        if dealt[index]:
            against_rivals = by_species[index, : len(species)] / dealt[index]
            contrasts[f"species evened {each}"] = np.concatenate(
                [against_rivals, np.zeros(players)]
            )

    estimates = {}
    for key, contrast in contrasts.items():
        if np.allclose(contrast @ inverse @ normal, contrast, atol=1e-6):
            value = fair + float(contrast @ inverse @ surplus)
            # One winner among equals gives each centred direction a variance of `fair`.
            reach = Z95 * float(fair * contrast @ inverse @ contrast) ** 0.5
            bounds = (value, value - reach, value + reach)
            estimates[key] = Estimate(*(round(min(1, max(0, each)), 10) for each in bounds))
    return estimates
