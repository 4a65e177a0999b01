"""Many games between bots: matches, tournaments, and reports on a pack's balance."""

from nohara.lab.balancing import Variant, balance
from nohara.lab.errors import LabError
from nohara.lab.matches import Match, Standing, match
from nohara.lab.report import Report
from nohara.lab.running import Progress
from nohara.lab.tournaments import Pairing, Rating, Tournament, tournament

__all__ = [
    "LabError",
    "Match",
    "Pairing",
    "Progress",
    "Rating",
    "Report",
    "Standing",
    "Tournament",
    "Variant",
    "balance",
    "match",
    "tournament",
]
