"""The lessons that come with the games: each can be completed, and what it says is so."""

import re
from copy import copy
from functools import cache

import pytest

import gamelab
from bifrostlib import Bifrost
from gamelab.lessons import lessons_for
from splendorlib import Duel, Marvel, Pokemon, Splendor

GAMES = {
    "base": Splendor(),
    **{name: Splendor(modules=[name]) for name in ("cities", "trading_posts", "orient", "strongholds")},
    "marvel": Marvel(),
    "pokemon": Pokemon(),
    "duel": Duel(),
    "counterfeiters": Duel(counterfeiters=True),
    "bifrost": Bifrost(players=3),
}


@cache
def lesson_in(language, name):
    gamelab.language(language)
    (lesson,) = lessons_for(GAMES[name])
    return lesson


def wrong_moves(attempt):
    """Each is tried on a copy, since a right one would be played."""

    def verdict(move):
        trial = copy(attempt)
        trial.results = [*attempt.results]
        return trial.play(move).verdict

    return [move for move in attempt.moves() if verdict(move) == "wrong"]


def words(step):
    return [text for text in (step.say, step.task, step.answer, *step.wrong.values()) if text]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("name", GAMES)
def test_it_is_completed_with_every_wrong_try_on_the_way_and_ends_in_a_win(name, language):
    lesson = lesson_in(language, name)
    gamelab.language(language)
    attempt, taken_back = lesson.start(), {"en": "taken back.", "pt": "desfeita."}[language]
    for number, step in enumerate(lesson.steps):
        attempt.goto(number)
        heard = []
        while not attempt.solved:
            before, right = attempt.state, attempt.suggestion()
            assert attempt.play("juggle").verdict == "illegal"
            assert attempt.to_match().state == before
            for move in wrong_moves(attempt):
                verdict, text = attempt.play(move)
                assert (verdict, attempt.state) == ("wrong", before) and text.endswith(taken_back)
                heard.append(text)
            answer = attempt.play(str(right))
        assert not step.task or answer == ("solved", step.answer)
        assert all(any(text.startswith(own) for text in heard) for own in step.wrong.values())
    assert lesson.game == GAMES[name] and set(attempt.results) == {"solved"}
    assert attempt.state.outcome.winners == (lesson.seat,)


@pytest.mark.parametrize("name", GAMES)
def test_the_translation_is_whole_and_keeps_the_numbers(name):
    for english, portuguese in zip(lesson_in("en", name).steps, lesson_in("pt", name).steps, strict=True):
        for original, translated in zip(words(english), words(portuguese), strict=True):
            assert original != translated
            assert sorted(set(re.findall(r"\d+", original))) == sorted(set(re.findall(r"\d+", translated)))


@pytest.mark.parametrize("name", GAMES)
def test_what_is_called_dashed_is_dashed(name):
    for step in lesson_in("en", name).steps:
        assert step.look or not any("dashed" in text for text in words(step)), step.say


@pytest.mark.parametrize("name", [name for name in GAMES if name != "bifrost"])
def test_where_the_learner_must_find_a_purchase_no_other_does_as_well(name):
    lesson = lesson_in("en", name)
    for number in (number for number, step in enumerate(lesson.steps) if not step.point):
        attempt = lesson.start()
        attempt.goto(number)
        start, refused = attempt.state, [move for move in wrong_moves(attempt) if move.verb == "buy"]
        while not attempt.solved:
            attempt.show()
        for move in refused:
            match = gamelab.Match(start, seed=0)
            match.play(move)
            while match.state.turn == start.turn and not match.state.outcome:
                match.play(match.state.moves()[0])
            assert standing(match.state) < standing(attempt.state), (number + 1, move)


def standing(state):
    last_round = not isinstance(state.game, Duel) and state.game.last_round(state.position)
    return bool(state.outcome or last_round), state.view(0).me.points


def gods(view):
    return len({card.id for card in view.hand if card.type == "god"})


def counts(*names):
    return lambda view: tuple(view.me.bonuses[name] for name in names)


def points(view):
    return tuple(player.points for player in view.players)


def tokens(view):
    return sum(view.me.tokens.values())


# The figures that the sentences quote: lesson, step from 1, what to read, before the task and after it.
CLAIMS = [
    ("base", 3, lambda view: [gem for gem, n in view.bank.items() if n >= 4], ["black", "gold"], ["gold"]),
    ("base", 5, lambda view: (view.me.bonuses["white"], view.me.tokens["blue"]), (2, 1), (2, 0)),
    (
        "base",
        6,
        lambda view: (view.me.tokens["red"], view.me.tokens["gold"], view.bank["red"]),
        (3, 0, 1),
        (3, 1, 1),
    ),
    ("base", 7, points, (0, 0), (1, 0)),
    ("base", 8, tokens, 9, 10),
    ("base", 9, lambda view: (*counts("green", "red")(view), len(view.me.nobles)), (4, 3, 0), (4, 4, 1)),
    ("base", 10, points, (12, 12), (15, 14)),
    (
        "cities",
        3,
        lambda view: (view.me.points, view.me.cities, view.outcome),
        (11, (), None),
        (15, (), None),
    ),
    (
        "cities",
        4,
        lambda view: (*points(view), *counts("green", "black")(view)),
        (15, 13, 3, 3),
        (15, 16, 3, 4),
    ),
    ("trading_posts", 1, lambda view: (view.me.bonuses["white"], len(view.me.posts)), (1, 0), (2, 1)),
    ("trading_posts", 2, tokens, 1, 4),
    ("trading_posts", 4, lambda view: (tokens(view), view.me.tokens["gold"]), (2, 2), (0, 0)),
    ("trading_posts", 6, lambda view: (view.me.points, len(view.me.posts)), (12, 2), (15, 3)),
    ("orient", 1, counts("black"), (0,), (2,)),
    ("orient", 2, counts("green"), (1,), (2,)),
    ("orient", 4, lambda view: (view.me.gold_cards, view.me.tokens["red"]), (1, 2), (0, 0)),
    ("orient", 5, lambda view: (view.me.points, len(view.me.cards)), (1, 6), (5, 8)),
    ("orient", 6, lambda view: (view.me.points, view.me.bonuses["red"]), (12, 3), (15, 1)),
    ("strongholds", 2, lambda view: len(view.players[1].strongholds), 1, 0),
    ("strongholds", 4, lambda view: (view.me.bonuses["red"], view.me.tokens["red"]), (2, 4), (3, 0)),
    ("strongholds", 5, lambda view: (view.me.points, view.me.tokens["black"]), (12, 2), (15, 0)),
    ("marvel", 4, lambda view: (*(p.symbols for p in view.players), view.avengers), (2, 2, None), (3, 2, 0)),
    ("marvel", 5, lambda view: (*counts("orange", "purple")(view), view.me.points), (4, 3, 3), (4, 4, 6)),
    ("marvel", 6, lambda view: view.me.time_token, False, True),
    (
        "marvel",
        7,
        lambda view: (view.me.points, view.me.bonuses["red"], view.avengers),
        (16, 0, 0),
        (16, 1, 0),
    ),
    ("pokemon", 4, lambda view: (view.me.bonuses["red"], view.me.tokens["purple"]), (1, 1), (3, 0)),
    (
        "pokemon",
        5,
        lambda view: (view.me.bonuses["pink"], view.me.points, tokens(view)),
        (1, 0, 4),
        (2, 1, 4),
    ),
    ("pokemon", 6, lambda view: view.me.points, 16, 18),
    ("duel", 1, lambda view: view.players[1].privileges, 1, 2),
    ("duel", 4, lambda view: (sum(view.bag.values()), view.players[1].privileges), (14, 0), (0, 1)),
    ("duel", 6, lambda view: (view.turn, view.to_move), (18, 0), (19, 0)),
    ("duel", 7, lambda view: (view.me.bonuses["white"], view.me.colour_points["white"]), (2, 0), (3, 1)),
    ("duel", 8, lambda view: (view.me.crowns, len(view.me.royals)), (2, 0), (3, 1)),
    ("duel", 9, lambda view: view.me.colour_points["white"], 8, 10),
    ("counterfeiters", 3, lambda view: (view.me.tokens["red"], view.me.tokens["glass"]), (2, 1), (0, 0)),
    ("counterfeiters", 4, lambda view: (view.turn, view.to_move, view.me.privileges), (22, 0, 1), (23, 0, 0)),
    ("counterfeiters", 5, lambda view: view.me.crowns, 5, 6),
    ("counterfeiters", 6, lambda view: view.me.crowns, 7, 9),
    ("bifrost", 2, gods, 2, 3),
    ("bifrost", 3, lambda view: len(view.hand), 6, 5),
    (
        "bifrost",
        4,
        lambda view: (len(view.hand), sum(card.type == "god" for card in view.hand)),
        (5, 4),
        (4, 4),
    ),
    ("bifrost", 5, lambda view: (gods(view), len(view.hand)), (4, 5), (4, 5)),
    ("bifrost", 6, lambda view: (gods(view), view.hand_sizes[1]), (3, 5), (4, 4)),
    ("bifrost", 7, lambda view: (gods(view), len(view.hand)), (3, 5), (4, 4)),
    ("bifrost", 8, lambda view: (gods(view), len(view.hand)), (3, 5), (4, 4)),
    ("bifrost", 9, lambda view: view.outcome and view.outcome.scores, None, (0, 1, -1)),
    ("bifrost", 10, gods, 4, 5),
]


@pytest.mark.parametrize(
    ("name", "step", "read", "before", "after"), CLAIMS, ids=lambda v: v if isinstance(v, str) else ""
)
def test_the_figures_in_the_sentences_are_true(name, step, read, before, after):
    attempt = lesson_in("en", name).start()
    attempt.goto(step - 1)
    assert read(attempt.state.view(0)) == before
    while not attempt.solved:
        attempt.show()
    assert read(attempt.state.view(0)) == after


def test_a_mix_of_modules_gets_a_lesson_on_each():
    lessons = lessons_for(Splendor(players=4, modules=["orient", "cities"]))
    assert [lesson.game.modules for lesson in lessons] == [("cities",), ("orient",)]
