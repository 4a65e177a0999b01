"""The landscape on which a game's cover for the home page is set."""

_HILLS = (
    "M0 150Q90 105 200 140T420 128T640 136V300H0Z",
    "M0 196Q130 160 280 190T640 176V300H0Z",
    "M0 250Q180 220 340 244T640 236V300H0Z",
)


def landscape(sky: str, hills: tuple[str, str, str], behind: str, in_front: str) -> str:
    """A whole SVG file. `behind` is drawn before the three hills, and `in_front` after them."""
    land = "".join(
        f'<path d="{path}" fill="{colour}"/>' for path, colour in zip(_HILLS, hills, strict=True)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 300">'
        f'<path d="M0 0H640V300H0Z" fill="{sky}"/><circle cx="548" cy="62" r="36" fill="#fffaf0"/>'
        f"{behind}{land}{in_front}</svg>"
    )


def plain_cover() -> str:
    """For a game that has no cover of its own."""
    return landscape("#dcedf0", ("#c5dca8", "#a5c884", "#84b166"), "", "")
