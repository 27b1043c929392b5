import pytest

import gamelab
from gamelab import GameError, InvalidOption
from gamelab.lessons import Attempt, InvalidLesson, Lesson, Step, lessons_for
from splendorlib import Splendor
from tests.toys import HighCard, LoadedDice, Nim


def nim_lesson():
    return Lesson(
        Nim(),
        "Nim",
        [
            Step("Whoever takes the last stone wins."),
            Step(
                "Leave four.", "Take three.", "take 3", "Four are left.", wrong={"take 1": "That leaves six."}
            ),
            Step("Now finish.", "Win.", ["take 1", "take 3"], point=False),
        ],
    )


def test_a_lesson_is_played_from_step_to_step():
    attempt = nim_lesson().start()
    assert attempt.solved and attempt.moves() == () and not attempt.finished
    attempt.next()
    assert attempt.play("Take  3") == ("solved", "Four are left.")
    attempt.next()
    assert (attempt.state.position, attempt.story) == ((3, 0), "Player 2: take 1.")
    assert attempt.play("take 3") == ("solved", "Well done.")
    assert attempt.finished and attempt.state.outcome.winners == (0,)


def test_a_wrong_try_is_answered_and_taken_back_and_an_illegal_one_is_refused():
    attempt = nim_lesson().start()
    attempt.goto(1)
    start = attempt.state
    assert attempt.play("take 1") == ("wrong", "That leaves six. Your move was taken back.")
    assert attempt.play("take 2").text.startswith("Player 1 (you): take 2. That is the right kind of move")
    verdict, text = attempt.play("take 9")
    assert verdict == "illegal" and '"take 9" is not a legal move' in text
    assert (attempt.state, attempt.wrong_tries, attempt.solved) == (start, 2, False)


def test_a_move_after_the_task_changes_nothing():
    attempt = nim_lesson().start()
    assert attempt.play("take 1") == ("illegal", "This step is done. Go on to the next.")
    with pytest.raises(GameError, match="This step is done"):
        attempt.show()
    assert attempt.state == Nim().start()


def test_what_to_click_is_held_back_until_a_wrong_try():
    attempt = nim_lesson().start()
    attempt.goto(1)
    assert attempt.pointed() == "take 3"
    attempt.next()
    assert attempt.pointed() is None
    attempt.play("take 1")
    assert attempt.pointed() == "take 3"


def test_results_tell_what_was_shown_from_what_was_solved():
    attempt = nim_lesson().start()
    attempt.next()
    attempt.show()
    attempt.next()
    attempt.next()
    assert (attempt.step, attempt.results) == (2, ["solved", "shown", "open"])
    attempt.back()
    attempt.play("take 3")
    assert attempt.results == ["solved", "solved", "open"]


def test_play_goes_on_from_what_the_learner_chose_or_else_from_the_first_solution():
    steps = [Step("a", "Take some.", "take 2 | take 1"), Step("b", "Again.", ["take 1", "take *"])]
    chosen, skipped = Lesson(Nim(), "t", steps).start(), Lesson(Nim(), "t", steps).start()
    chosen.play("take 1")
    chosen.next()
    skipped.next()
    assert (chosen.state.position, skipped.state.position) == ((5, 0), (4, 0))


def test_chance_follows_the_script_or_else_the_seed():
    def place(moves, seed):
        attempt = Lesson(LoadedDice(), "t", [Step("a", "Roll.", moves)], seed=seed).start()
        attempt.play("roll")
        assert attempt.to_match().state == attempt.state
        return attempt.state.position.places[0]

    assert {place(["roll", "4"], seed) for seed in range(12)} == {4}
    assert {place("roll", seed) for seed in range(40)} == {0, 1, 4}


def test_the_story_keeps_the_others_secrets():
    step = Step("a", "Stay.", ["deal card-e", "deal card-a", "stay", "stay"])
    story = Lesson(HighCard(), "t", [step], seat=1).start().story
    assert "card-a" in story and "card-e" not in story


def test_a_teachers_words_stay_as_they_are():
    gamelab.language("pt")
    attempt = Lesson(Nim(), "Back", [Step("Next", "{x} <b>", "take 1", wrong={"take 2": "{0}%s"})]).start()
    assert (attempt.stage.title, attempt.stage.say, attempt.stage.task) == ("Back", "Next", "{x} <b>")
    assert attempt.play("take 2").text == "{0}%s Sua jogada foi desfeita."


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([], "at least one step"),
        (["take 1"], "Step 1: Expected a Step"),
        ([Step("")], "say must be some text"),
        (
            [Step("a", "b", "take 4")],
            'Step 1: "take 4" cannot be played. Player 1 is to move. "take 4" is not',
        ),
        ([Step("a", "b", "drop *")], "No legal move fits it"),
        ([Step("a", "b", [3])], "moves must be some text, not 3"),
        ([Step("a", "b")], "moves has no move of the learner's"),
        ([Step("a", moves="take 1")], "no task says so"),
        ([Step("a", "b", "take 1"), Step("a", "b", "take 1")], "Step 2: There is a task, but"),
        ([Step("a", position="seven")], 'Step 1: "seven" is not a position of Nim'),
        ([Step("a", position=LoadedDice().start())], "belongs to LoadedDice"),
        ([Step("a", "b", ["take 1", "take 1"], position="(1, 0)")], "The game is over"),
        ([Step("a", "b", "take 1", wrong={"take 1": "No."})], "never a legal move that misses"),
        ([Step("a", "b", "take 1", wrong={"tak 2": "No."})], '"tak 2" has an answer in wrong'),
        ([Step("a", "b", "take 1", wrong=["take 2"])], "wrong gives an answer for each move"),
        ([Step("a", look="pile")], 'no part called "pile"'),
        ([Step("a", "b", ["take *", "take 3", "take 2"])], 'played after "take 3", "take 3"'),
        ([Step("a", "b", "take *"), Step("a", "b", ["take 3", "take 2"])], 'Step 2: "take 2" cannot'),
        ([Step("a", "b", ["take *"] * 15, position="(99, 0)")], "over 2000 ways"),
    ],
)
def test_a_faulty_lesson_is_refused_when_it_is_made(steps, cause):
    with pytest.raises(InvalidLesson, match=cause):
        Lesson(Nim(), "Nim", steps)


def test_an_impossible_task_is_refused_in_the_words_of_the_rule():
    step = Step("a", "b", "take red red", position="player 2 tokens: 1 red")
    with pytest.raises(InvalidLesson, match="the pile has 3, and taking two needs 4"):
        Lesson(Splendor(), "t", [step])


def test_a_game_of_ones_own_can_bring_its_lessons():
    class Taught(Nim):
        def lessons(self):
            return [Lesson(self, "Mine", [Step("Hello.")])]

    assert lessons_for(Nim()) == ()
    assert [lesson.title for lesson in lessons_for(Taught().start())] == ["Mine"]


def test_several_lessons_play_as_one_and_anything_else_is_refused():
    assert len(Attempt([nim_lesson(), nim_lesson()]).stages) == 6
    for wrong in ([], "lesson", [Nim()]):
        with pytest.raises(InvalidOption, match="Expected a lesson, a puzzle or a list"):
            Attempt(wrong)
