"""Every chapter, replayed against the engine along every way that it allows."""

import re

import pytest

import nohara
from nohara.live.lessons import LEARNER, Attempt, course_of, courses
from nohara.live.lessons.attempt import matches
from nohara.plugin import rules_of
from nohara.table.coaching import ICON, illustrated
from nohara.table.presenters import presenter
from nohara.text import LANGUAGES
from nohara.text.words import catalogue
from tests.games import GAMES

CHAPTERS = [chapter for game in courses() for chapter in course_of(game).chapters.values()]
# Four lines on a phone.
LONGEST = {"en": 150, "ja": 76}

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda c: f"{c.game}-{c.id}")


def every_attempt(chapter, trail=()):
    attempt = Attempt(chapter, trail)
    assert attempt.trail == list(trail)
    yield attempt
    if attempt.step is not None:
        assert bool(attempt.right_moves) == bool(attempt.step.moves), attempt.step.id
        for choice in range(len(attempt.right_moves) or 1):
            yield from every_attempt(chapter, (*trail, choice))


def answers_in(chapter):
    for attempt in every_attempt(chapter):
        for move in set(attempt.game.legal_moves()) - set(attempt.right_moves):
            before = attempt.game.state.snapshot()
            assert not attempt.play(move)
            assert attempt.game.state.snapshot() == before
            yield attempt.answer


def test_each_game_has_five_to_seven_chapters():
    assert all(5 <= len(course_of(game).chapters) <= 7 for game in GAMES)


@each_chapter
def test_every_way_through_is_a_legal_game(chapter):
    finished = [attempt for attempt in every_attempt(chapter) if attempt.step is None]
    assert finished
    for attempt in finished:
        game = nohara.new_game(
            chapter.game, seed=chapter.seed, pack=chapter.pack, position=chapter.position
        )
        for move in attempt.game.moves:
            game.play(move)
        assert game.state.snapshot() == attempt.game.state.snapshot()


@each_chapter
def test_each_move_to_make_is_the_learners_and_is_lit(chapter):
    for attempt in every_attempt(chapter):
        if attempt.right_moves:
            assert attempt.game.to_move == LEARNER
            assert set(attempt.right_moves) <= set(attempt.highlights)


@each_chapter
def test_every_wrong_move_that_a_step_expects_can_be_made(chapter):
    expected = {(step.id, pattern) for step in chapter.steps for pattern in step.wrong}
    possible = {
        (attempt.step.id, pattern)
        for attempt in every_attempt(chapter)
        if attempt.step
        for pattern in attempt.step.wrong
        for move in set(attempt.game.legal_moves()) - set(attempt.right_moves)
        if matches(move, pattern)
    }
    assert possible == expected


@pytest.mark.parametrize("game", courses())
def test_the_catalogues_hold_just_what_the_chapters_say(game):
    said = {f"lessons.{game}.advice-{number}" for number in (1, 2, 3)}
    for chapter in course_of(game).chapters.values():
        names = ["title", "about", "done", *(step.id for step in chapter.steps)]
        assert len(set(names)) == len(names)
        said |= {*map(chapter.key, names), *answers_in(chapter)}
    for language in LANGUAGES:
        entries = catalogue(language, game)
        assert said <= entries.keys()
        assert {key for key in entries if key.startswith(f"lessons.{game}.")} <= said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", courses())
def test_texts_are_short_and_their_icons_exist(game, language):
    icons = presenter(course_of(game).pack, language, "").icons
    for key, text in catalogue(language, game).items():
        if key.startswith(f"lessons.{game}."):
            assert set(ICON.findall(text)) <= set(icons.shapes), key
            shown = illustrated(icons, text).striptags()
            assert len(shown) <= LONGEST[language], key
            assert not re.search(r"[*\[\]]", shown), key


@pytest.mark.parametrize("game", courses())
def test_no_chapter_reads_the_default_pack(game, monkeypatch):
    monkeypatch.delattr(type(rules_of(game).schema), "default")
    for chapter in course_of.__wrapped__(game).chapters.values():
        assert Attempt(chapter, [0] * len(chapter.steps)).step is None


def test_an_illegal_move_gets_the_engines_reason():
    attempt = Attempt(course_of("herbivores").chapters["migrating"], [0, 0])
    with pytest.raises(nohara.IllegalMove, match="ridge"):
        attempt.play("walk e")
    assert attempt.answer is None


def test_a_trail_is_followed_as_far_as_it_fits():
    chapter = course_of("meadow").chapters["arrows"]
    assert Attempt(chapter, [0, 5, 0]).trail == [0]
    assert Attempt(chapter, [0] * 9).trail == [0, 0]


def test_the_wild_tile_is_no_wildcard():
    assert matches("market ?3 left-b", "market ?*")
    assert not matches("market 3 left-b", "market ?*")
