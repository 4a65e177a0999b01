"""The seats' shapes and the page's controls."""

from nohara.art.icons.pen import disc, pen, solid

_TRAY = "M3.5 15.5v5h17v-5"
_SPEAKER = solid("M2 8.5h4.5l6-5v17l-6-5H2z")

SHAPES = {
    "seat-0": solid(disc(12, 12, 10.5)),
    "seat-1": solid("M12 1.5 23.5 22H.5z"),
    "seat-2": solid("M12 0l12 12-12 12L0 12z"),
    "seat-3": solid("M2.5 2.5h19v19h-19z"),
    "undo": pen("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11H9"),
    "back": pen("M20 12H4M11 5l-7 7 7 7"),
    "edit": pen("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4", 2),
    "copy": pen("M9 9h11v11H9zM5 15H4V4h11v1", 2),
    "erase": pen("M8 5h14v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6", 2),
    "camera": pen(f"M2.5 7H7l2-3h6l2 3h4.5v13h-19z{disc(12, 13, 3.6)}", 2),
    "menu": pen("M4 6h16M4 12h16M4 18h16"),
    "close": pen("M5 5l14 14M19 5 5 19"),
    "help": pen(disc(12, 12, 10), 2)
    + pen("M8.8 9.3c.4-4 6.6-3.6 6.4.2-.1 2-3.2 2.2-3.2 4.3")
    + solid(disc(12, 17.4, 1.4)),
    "check": pen("M4 13l6 6L20 6", 3.6),
    "cross": pen("M6 6l12 12M18 6 6 18", 4),
    "warning": solid(
        "M10.3 2.5q1.7-2 3.4 0L23.3 19.5q.8 2.5-1.8 2.5h-19Q-.1 22 .7 19.5z",
        "M10.6 7.5h2.8l-.4 7.5h-2z",
        disc(12, 18, 1.5),
    ),
    "plus": pen("M12 4v16M4 12h16", 2.8),
    "minus": pen("M4 12h16", 2.8),
    "fit": pen("M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6") + solid(disc(12, 12, 2.5)),
    "home": pen("M2 12l10-9 10 9M5 10v11h5v-6h4v6h5V10", 2),
    "language": pen(disc(12, 12, 10) + disc(12, 12, 4.3, 10) + "M3 8.5h18M3 15.5h18", 1.7),
    "chat": pen(
        "M6 3.5h12q3.5 0 3.5 3.5v6q0 3.5-3.5 3.5h-7L6 21v-4.5q-3.5 0-3.5-3.5V7Q2.5 3.5 6 3.5z", 2
    ),
    "link": pen(
        "M11 6.5l2.2-2.2a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-2.2 2.2"
        "a4.6 4.6 0 0 1-6.5-6.5L6.5 11M9 15l6-6"
    ),
    "bot": solid(
        "M7 7h10q3.5 0 3.5 3.5V18q0 3.5-3.5 3.5H7q-3.5 0-3.5-3.5v-7.5Q3.5 7 7 7z",
        disc(8.5, 12.7, 2),
        disc(15.5, 12.7, 2),
        "M8.5 17h7v1.6h-7z",
        disc(12, 3, 1.9),
    )
    + pen("M12 4v3M1.5 12.5v4M22.5 12.5v4", 1.8),
    "person": solid(disc(12, 7, 5), "M2.5 22q.5-8.5 9.5-8.5t9.5 8.5z"),
    "download": pen("M12 3v12M7 10.5l5 5 5-5" + _TRAY),
    "upload": pen("M12 15.5v-12M7 8l5-5 5 5" + _TRAY),
    "print": pen("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z", 2),
    "trash": pen("M3.5 6.5h17M9 6V3h6v3M5.5 7l1 14h11l1-14M10 11v6M14 11v6", 2),
    "hint": pen("M9.5 18.3h5M10.5 21.7h3M9 15Q5.5 12 5.5 8.7a6.5 6.5 0 0 1 13 0q0 3.3-3.5 6.3z", 2),
    "play": solid("M6 3l15 9-15 9z"),
    "pause": pen("M8 5v14M16 5v14", 4),
    "fast": solid("M2 4.5 12.5 12 2 19.5zM12.5 4.5 23 12l-10.5 7.5z"),
    "cards": solid(
        "M12.6 3.5l8.6 1.8q1.9.5 1.6 2.4l-2.6 12.4q-.5 1.9-2.4 1.6l-8.6-1.8"
        "q-1.9-.5-1.6-2.4l2.6-12.4q.5-1.9 2.4-1.6z",
        "M16 8.5l2.2 4.7-3.8 3.5-2.2-4.7z",
        "M8.9 3.8 6 17.6l.3 2.4q-1.3 0-1.7-1.5L1.2 7.7Q.8 5.9 2.6 5.4z",
    ),
    "crown": solid("M1 6l6 5 5-8.5 5 8.5 6-5-2.5 11.5h-17zM3.5 19h17v2.5h-17z"),
    "sound": _SPEAKER + pen("M16 8.5q2.5 3.5 0 7M19 5q5.5 7 0 14", 2),
    "mute": _SPEAKER + pen("M16 9l6 6M22 9l-6 6", 2),
}

COLOURS = {"seat-0": "#2b6aa0", "seat-1": "#a8640a", "seat-2": "#7c4a99", "seat-3": "#1f7a66"}
