"""Body plans for living things. Each draws a whole 100 x 100 picture, backdrop included."""

from functools import partial

from nohara.art.draw import Look, Plan
from nohara.games.meadow.art.wildlife import (
    berries,
    birds,
    flowers,
    fungi,
    herptiles,
    insects,
    large_mammals,
    raptors,
    small_mammals,
    trees,
)
from nohara.games.meadow.art.wildlife.setting import backdrop

_USUAL_SCENES = (
    (berries.PLANS, "woodland"),
    (birds.PLANS, "meadow"),
    (flowers.PLANS, "hills"),
    (fungi.PLANS, "autumn"),
    (herptiles.PLANS, "wetland"),
    (insects.PLANS, "meadow"),
    (large_mammals.PLANS, "forest"),
    (raptors.PLANS, "hills"),
    (small_mammals.PLANS, "meadow"),
    (trees.PLANS, "hills"),
)


def _staged(subject: Plan, usual_scene: str, look: Look) -> str:
    return backdrop(look, usual_scene) + subject(look)


PLANS: dict[str, Plan] = {
    name: partial(_staged, subject, scene)
    for plans, scene in _USUAL_SCENES
    for name, subject in plans.items()
}
