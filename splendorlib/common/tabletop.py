"""What the position editor, and a board that follows a real game, show of any game of the family."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from gamelab import IllegalMove, InvalidPosition, svg
from gamelab.core.presentation import Words
from gamelab.core.tabletop import Amounts, Control, Sign, Slots, Tabletop
from gamelab.i18n import _
from splendorlib.common.art import badges, faces, gems
from splendorlib.common.colours import Colour
from splendorlib.common.notation import listed
from splendorlib.common.position import IDENTIFY, UNSEEN
from splendorlib.common.text import GAPS, G, mark_unseen, write_unseen


class MarketTabletop(Tabletop, Generic[G]):
    turn_lines = ("next", "passes", "used", "extra turn", "extra turns")

    def __init__(self, game: G, parts: Sequence[Any]) -> None:
        """`parts` are the modules' texts, which have controls for their own lines."""
        self.game, self.parts = game, parts

    def with_ids(self, text: str, among: Sequence[str]) -> str:
        """Where a description fits several pieces, it means the one with which the move is legal."""
        catalogue = self.game.catalogue
        try:
            parts = [*catalogue.mentions(text)]
            verb = Words.of(self.game).spell(parts[0][0])[:1]
            moves = (move.split() for move in among)
            legal = sorted(
                {word for move in moves if (move[0],) == verb for word in move} & {*catalogue.piece}
            )
            return " ".join(
                catalogue.find(
                    part,
                    legal if catalogue.fitting(part, legal) else catalogue.piece,
                    _("a piece of this game"),
                )
                if describes
                else part
                for part, describes in parts
            )
        except InvalidPosition as error:
            raise IllegalMove(str(error)) from None

    # Pictures of words

    def sign_of(self, word: str) -> Sign | None:
        game = self.game
        if colour := game.palette.named.get(word):
            token = svg.picture(58, 58, "", svg.at(29, 29, self.token(colour)), table=False)
            return Sign(colour.word(1), token, badges.gem(colour))
        first, *colours = listed(mark_unseen(word).strip("()").replace("=", " ")) or [""]
        if first.startswith(UNSEEN) and first in game.row_of:
            back = game.shown(first)
            return Sign(back.describe(), back._repr_svg_())
        piece: Any = game.catalogue.piece.get(game.id_spelt.get(first, ""))
        if piece is None:
            return (
                Sign(_("Face down"), faces.alone(faces.back(0, "#55555f"), "", faces.CARD))
                if word == UNSEEN
                else None
            )
        bonus = getattr(piece, "bonus", "")
        if colours and (colour := game.palette.named.get(colours[-1])):  # a card that has taken a colour
            face = piece.face() + svg.at(66, 82, gems.pip(colour, len(colours), 17))
            label = f"{piece.describe()} ({colour.word(1)})"
            return Sign(label, faces.alone(face, label, faces.CARD), group=colour.name)
        badge = badges.piece(piece, game.palette.named.get(bonus), game.palette)
        return Sign(piece.describe(), piece._repr_svg_(), badge, bonus if bonus in game.palette.named else "")

    def token(self, colour: Colour) -> str:
        return gems.token(colour)

    def chance_prompt(self, position: Any) -> str:
        game = self.game
        (step, *args), first = position.steps[0], game.moves(position)[0].args[0]
        if first not in game.card:
            return _("Which one was laid out?")
        deck = game.deck_title(game.card[first].deck)
        if step == IDENTIFY:
            return _("Which is the face-down card from deck {deck}?").format(deck=deck)
        if args and game.unknown_move(position):
            return _("Which card was drawn from deck {deck}?").format(deck=deck)
        return _("Which card turned up from deck {deck}?").format(deck=deck)

    # The editor's controls

    def market_controls(self) -> list[Control]:
        game = self.game
        rows = zip(game.rows(), game.full_decks(), strict=True)
        return [
            Slots(f"market {back.deck}", _("Deck {deck}").format(deck=back.deck_title()), deck, size, GAPS[0])
            for (back, size), deck in sorted(
                rows, key=lambda row: (not row[0].back.deck.isdecimal(), -row[0].back.level)
            )
        ]

    def module_controls(self, position: Any, seat: int | None = None) -> list[Control]:
        if seat is None:
            return [control for part in self.parts for control in part.table_controls(position)]
        who, player = f"player {seat + 1}", position.players[seat]
        return [control for part in self.parts for control in part.player_controls(who, player)]

    def holdings(self, position: Any, seat: int, bonuses: Iterable[str]) -> list[Control]:
        """What any player of the family has: a score, bonuses and tokens."""
        game, who = self.game, f"player {seat + 1}"
        owned = game.palette.write(position.players[seat].bonuses)
        return [
            Amounts(f"{who} bonuses", _("Bonuses"), [*bonuses], implied=owned, outdates=[f"{who} bought"]),
            Amounts(f"{who} tokens", _("Tokens"), game.palette.names),
            Amounts(f"{who} points", _("Points"), implied=str(game.scores(position)[seat])),
        ]

    def reserve(self, seat: int) -> Control:
        unseen = [write_unseen(UNSEEN + deck) for deck in self.game.deck_names]
        return Slots(f"player {seat + 1} reserved", _("Reserved"), [*self.game.card], unseen=unseen)
