"""The market on a meadow. A player's shelf has their trainer, and what each of their Pokémon can become."""

from gamelab import svg
from gamelab.i18n import _, name_of, ngettext
from splendorlib.base.layout import Block, mat
from splendorlib.base.picture import Picture
from splendorlib.base.position import Position
from splendorlib.common.art import gems
from splendorlib.pokemon import art
from splendorlib.pokemon.pieces import PokemonCard
from splendorlib.pokemon.rules import TRAINERS, PokemonRules, evolved

CHIPS = 6
MEADOW = "#7dba72"


class PokemonPicture(Picture):
    game: PokemonRules

    def heading_label(self) -> str:
        return _("{who}: {points} of {target} points, {cards} cards, {tokens} tokens.")

    def draw_market(self, position: Position) -> Block:
        market = super().draw_market(position)
        meadow = svg.rect(-8, -6, 495, market.height + 5, 10, fill=MEADOW)
        return market._replace(drawing=svg.either(meadow, mat(market, MEADOW)) + market.drawing)

    def draw_card(self, position: Position, card: str, name: str | None = None) -> str:
        """An arrow marks the cards that one of the mover's Pokémon evolves into."""
        wanted = card in position.face_up() and self.game.pokemon[card].name in self.game.next_forms(
            position.me
        )
        arrow = svg.tag("g", svg.at(43, 19, art.arrow()), pointer_events="none")
        return super().draw_card(position, card, name) + (arrow if wanted else "")

    def draw_shelf(self, position: Position, seat: int) -> list[Block]:
        count = len(evolved(position.players[seat]))
        label = ngettext(
            "{who} plays {trainer}, and has evolved {count} Pokémon.",
            "{who} plays {trainer}, and has evolved {count} Pokémon.",
            count,
        ).format(who=name_of(seat), trainer=TRAINERS[seat], count=count)
        tile = [
            svg.rect(0, 0, 62, 38, 5, fill=art.BACKS[seat]),
            svg.caption(TRAINERS[seat], 31, 11, 11, (60, 20), fill="#fff", font_weight=700),
            svg.at(21, 29, art.arrow(), scale=0.75),
            svg.text(count, 33, 29, 14, text_anchor="start", fill="#fff", font_weight=700),
        ]
        trainer = svg.part(f"trainer {seat}", label, (0, 0, 62, 38), *tile, radius=5)
        return [Block(trainer, 66, 43), Block(self.draw_next_forms(position, seat), 284, 43)]

    def draw_next_forms(self, position: Position, seat: int) -> str:
        """Those in reach come first, each with the bonuses that it takes. The label lists them all."""
        player = position.players[seat]
        in_reach = self.game.species_in_reach(position, player)
        lower = sorted(
            (self.game.pokemon[card] for card in self.game.next_forms(player).values()),
            key=lambda card: (card.evolves_to not in in_reach, self.game.bonuses_short(player, card.id)),
        )
        chips = [self.draw_chip(card, not self.game.bonuses_short(player, card.id)) for card in lower]
        if len(chips) > CHIPS:
            chips[CHIPS - 1 :] = [
                svg.text(f"+{len(chips) - CHIPS + 1}", 46, 9, 13, fill="muted", font_weight=700)
            ]
        drawn = [svg.at(95 * (place % 3), 20 * (place // 3), chip) for place, chip in enumerate(chips)]
        label = " ".join(card.tell_evolution() for card in lower)
        return svg.part(f"evolutions {seat}", label, (0, 0, 283, 38), *drawn, radius=4) if lower else ""

    def draw_chip(self, card: PokemonCard, ready: bool) -> str:
        return "".join(
            [
                svg.rect(0, 0, 92, 18, 9, fill=art.FOREST if ready else "well"),
                svg.caption(
                    card.evolves_to,
                    7,
                    9,
                    11.5,
                    (65, 18),
                    text_anchor="start",
                    fill="#fff" if ready else "ink",
                ),
                svg.at(82, 9, gems.pip(self.game.palette.named[card.evolve_colour], card.evolve_count, 8)),
            ]
        )
