"""Pictures of everything in Meadow that is not a living thing, backgrounds included.

Ground, house, fence and garden plans are 100 x 100; landscapes and discoveries are 150 x 100.
"""

from nohara.art.draw import Plan
from nohara.games.meadow.art.scenery import (
    discoveries,
    farmland,
    fences,
    garden,
    grass,
    houses,
    litter,
    rock,
    sand,
    wetland,
    wilds,
)

WIDE_PLANS: dict[str, Plan] = {
    **farmland.PLANS,
    **wilds.PLANS,
    **discoveries.PLANS,
    "landscape": farmland.rolling_hills,
    "discovery": discoveries.acorns,
}

PLANS: dict[str, Plan] = {
    **litter.PLANS,
    **grass.PLANS,
    **sand.PLANS,
    **rock.PLANS,
    **wetland.PLANS,
    **houses.PLANS,
    **fences.PLANS,
    **garden.PLANS,
    **WIDE_PLANS,
    "litter": litter.fallen_leaves,
    "grass": grass.green_turf,
    "sand": sand.inland_dune,
    "rock": rock.lichen_boulder,
    "wetland": wetland.sedge_fen,
    "house": houses.cottage,
    "fence": fences.picket_fence,
}
