"""Reading, refusing and explaining cards."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelab
from bifrostlib import CARDS, Bifrost, Card, InvalidCard
from bifrostlib.art.glyphs import ICONS, RUNES
from bifrostlib.language import icons
from gamelab import Match, bots
from gamelab.core.chance import SplitMix
from gamelab.core.presentation import Words

FUZZ = settings(deadline=None, derandomize=True, database=None, max_examples=300)


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        ("invoke 2", "ax2"),
        ("Draw two cards.", "ax2"),
        ("reveal the top card; if it is a rune, then silence it and invoke", "bGvBca"),
        ("silence another rune from your hand, then invoke twice", "cvBax2"),
        ("silence 2 runes", "cx2v"),
        ("(reveal and keep) if god then invoke", "(bw)GtBa"),
        ("reveal until a god then keep it", "bAtBw"),
        ("defend if Viking, or invoke", "nGyFa"),
        ("left pillage right", "EmD"),
        ("pillage left or right, cannot be defended", "mCo"),
        ("like-for-like trade", "j"),
        ("give back for a god", "dt"),
        ("Revele até que um deus, então mantenha", "bAtBw"),
        ("pilhe o vizinho sem defesa ou invoque 2 vezes", "mCoFax2"),
        (" b G v B c ", "bGvBc"),
        ("a×3", "ax3"),
        ("cxx2", "cxx2"),
        ("invoke and silence a god", "a c t"),
    ],
)
def test_words_and_letters_say_the_same(words, letters):
    assert Card("New", words).effect == letters
    assert Card("New", words) == Card("New", letters)


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_every_printed_card_can_be_written_in_words(card):
    assert Card(card.name, " ".join(card.tree.words), card.type).tree == card.tree


@pytest.mark.parametrize(
    ("effect", "pointer", "says"),
    [
        ("", "^", "Expected an action"),
        ("bGzBc", "  ^", "not an icon"),
        ("bGBc", "  ^", "Expected a type"),
        ("bGv", "   ^", "ends too soon"),
        ("(bw", "   ^", 'Expected ")"'),
        ("bw)", "  ^", "or the end"),
        ("aFFa", "  ^", "Expected an action"),
        ("at", " ^", 'does not go with this "invoke"'),
        ("so", " ^", 'does not go with this "freeze"'),
        ("Ea", "^^", "does not go with"),
        ("ax2x2", "   ^^", "does not go with"),
        ("ax0", " ^^", "from 1 to 9"),
        ("ax10", " ^^^", "from 1 to 9"),
        ("w", "^", "nothing to keep"),
        ("bFw", "  ^", "nothing to keep"),
        ("aGtBa", "^^", 'with a "reveal"'),
        ("an", " ^", "A defence stands first"),
        ("nBm", "  ^", "may follow a defence"),
        ("ra", " ^", "after a defence"),
        ("invok 2", "^^^^^", 'Did you mean "invoke"?'),
        ("reveal, if runne then keep", "           ^^^^^", 'Did you mean "rune"?'),
        ("aAt", "^^", "loop for ever"),
        ("(bh)At", "^^^^^", "loop for ever"),
        ("(bg)AtBw", "^^^^^", "loop for ever"),
        ("hag", "^^^", "loop for ever"),
        ("(((((a)))))", "    ^", "at most 4 deep"),
        ("(ax9)x9", "^^^^^^^", "81 actions"),
        ("a" * 42, " " * 40 + "^^", "at most 40 icons"),
    ],
)
def test_an_error_points_at_the_place_and_says_what_was_expected(effect, pointer, says):
    with pytest.raises(InvalidCard) as error:
        Card("New", effect)
    message, text, arrows = str(error.value).split("\n")
    assert says in message
    assert (text[4:], arrows[4:]) == (effect, pointer)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"effect": "(" * 10**6}, "at most 300 characters"),
        ({"effect": None}, "must be text"),
        ({"name": "!!!"}, "Latin letter"),
        ({"name": "x" * 41}, "at most 40"),
        ({"name": "Any God"}, "another name"),
        ({"type": "rone"}, 'Did you mean "rune"'),
        ({"type": "god"}, "no effect"),
        ({"copies": 0}, "from 1 to 20"),
        ({"silence_rest": True}, "effect that reveals"),
    ],
)
def test_a_bad_card_is_refused(fields, says):
    with pytest.raises(InvalidCard, match=says):
        Card(**{"name": "New", "effect": "a"} | fields)


@pytest.mark.parametrize(
    ("card", "english", "portuguese"),
    [
        (
            Card("Eihwaz", "bGvBca"),
            "Reveal Valhalla's top call; if it is a rune, silence it and invoke 1 call.",
            "Revele o chamado do topo do Valhalla; se for uma runa, silencie-o e invoque 1 chamado.",
        ),
        (
            Card("Mirror", "rGuFmEo"),
            "Deflect a pillage by an artefact to any warrior, but not to the attacker. "
            "Or, as your action, pillage the warrior on your left, who cannot defend.",
            "Desvie uma pilhagem feita por um artefato para um guerreiro qualquer, menos o atacante. "
            "Ou, como sua ação, pilhe o guerreiro à sua esquerda, que não pode se defender.",
        ),
    ],
)
def test_explanations(card, english, portuguese):
    assert card.explain() == english
    gamelab.language("pt")
    assert card.explain() == portuguese


def test_every_icon_and_rune_has_a_drawing_of_its_own():
    assert set(ICONS) == {word for letter, word in icons.WORDS.items() if len(letter) == 1}
    assert list(RUNES) == [card.id for card in CARDS if card.type == "rune"]
    assert (len(set(ICONS.values())), len(set(RUNES.values()))) == (len(ICONS), 24)


def test_a_name_stays_text():
    card = Card("<script>Þórr's & Æ", "a")
    assert card.id == "script-thorrs-ae"
    assert card.name in ElementTree.fromstring(card._repr_svg_()).get("aria-label")


def joined(pieces, glue):
    return st.lists(st.sampled_from(sorted(pieces)), max_size=9).map(glue.join)


@pytest.mark.slow
@FUZZ
@given(
    st.one_of(st.text(max_size=30), joined(icons.WORDS, ""), joined([*icons.SPELLINGS, "2", ",", "the"], " "))
)
def test_any_text_gives_a_card_or_our_own_error(text):
    try:
        card = Card("New", text)
    except InvalidCard as error:
        assert "^" in str(error)
    else:
        assert Card("New", card.effect).tree == card.tree
        assert card.explain().endswith(".")


ACTIONS = [*"abcghpsmqdefkljibbb", "cv", "dt", "lu", "mo", "mC", "sD", "iE", "bw", "bx3wt", "bAtBw", "(bc)Av"]
PATTERNS = ["{}{}", "({})B({})", "({})F({})", "({})x2{}", "(bx2GtB(wF{})){}", "(bGvBc({}))({})"]
EFFECTS = st.recursive(
    st.sampled_from(ACTIONS),
    lambda inner: st.builds(str.format, st.sampled_from(PATTERNS), inner.map("({})".format) | inner, inner),
    max_leaves=4,
)


@pytest.mark.slow
@settings(FUZZ, max_examples=60)
@given(
    st.sampled_from(["", "", "nF", "rF", "nGxBaF"]),
    EFFECTS,
    st.sampled_from(["rune", "special"]),
    st.integers(0, 999),
)
def test_any_valid_card_can_be_played_told_and_written_down(defence, effect, kind, seed):
    try:
        card = Card("New", defence + effect, kind, copies=12)
    except InvalidCard:
        return
    game, rng = Bifrost(players=2 + seed % 3, cards=[card], reshuffle=seed % 2 == 0), SplitMix(seed)
    match, bot = Match(game, seed), bots.get(rng.choice(["random", "greedy"]), game)
    while not match.state.outcome and len(match.history) < 70:
        before = match.state
        view = before.view(before.to_move)
        assert game.setup(before.to_text()) == before
        assert view.sample(rng).view(view.seat) == view
        assert Words.of(game).prompt(view)
        match.play(move := bot(view, rng))
        assert Words.of(game).label(view, move)
        assert "{" not in Words.of(game).narrate(view, move, before.play(move).view(view.seat))
    position = match.state.position
    parcels = [parcel.card for parcel in position.waiting + position.offered]
    places = [
        *position.hands,
        position.valhalla,
        position.top,
        position.silenced,
        parcels,
        position.playing.split(),
    ]
    assert sorted(card for place in places for card in place) == list(game.deck.pile)
