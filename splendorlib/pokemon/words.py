"""Pokémon in words: prompts, refusals and the story."""

from collections.abc import Sequence

from gamelab import Move, View
from gamelab.words import _, name_of
from splendorlib.base.position import Player, Position
from splendorlib.pieces.colours import Amounts
from splendorlib.pokemon.rules import PokemonRules
from splendorlib.variants import SKIP


class PokemonWords(PokemonRules):
    def verbs(self) -> tuple[str, ...]:
        return (*super().verbs(), "evolve")

    def new_words(self) -> dict[str, str]:
        return super().new_words() | {
            "buy": "catch capturar",
            "evolve": "evoluir",
            "evolved": "evoluidas",
            "rare": "raro rara",
            "legendary": "lendario lendaria",
            "": "ball balls into para",
        }

    def deck_title(self, deck: str) -> str:
        return {"rare": _("Rare"), "legendary": _("Legendary")}.get(deck, deck)

    def option_labels(self) -> dict[str, str]:
        return super().option_labels() | {
            "paid_evolution": _("Evolution is paid for"),
            "unlimited_evolution": _("Any number of evolutions in a turn"),
            "keep_master_ball": _("A rare card does not spend the Master Ball"),
        }

    def prompt(self, view: View[Position]) -> str:
        if view.position.steps[0] != ("evolve",):
            return super().prompt(view)
        if view.moves() == (SKIP,):
            return _(
                "Nothing can evolve. You are asked so that the others learn nothing of your unseen reserve."
            )
        return _("You may evolve a Pokémon: click the card that it becomes.")

    def prompt_action(self, verbs: set[str]) -> str:
        if verbs == {"pass"}:
            return super().prompt_action(verbs)
        tasks = {
            "take": _("Take 3 different balls or 2 alike."),
            "buy": _("You can catch a glowing card."),
            "reserve": _("Reserving a card brings a Master Ball."),
        }
        return " ".join(task for verb, task in tasks.items() if verb in verbs)

    def label(self, view: View[Position], move: Move) -> str:
        me = view.position.me
        if move.verb == "buy":
            due = self.palette.tell([*self.due(me, move.args[0]), self.master_balls_spent(move.args[0])])
            return _("Catch for {tokens}").format(tokens=due) if due else _("Catch for free")
        if move.verb == "evolve":
            message = (
                _("Evolve {lower} into your reserved {higher}")
                if move.args[0] in me.reserved
                else _("Evolve {lower} into {higher}")
            )
            return message.format(**self.names_in(me, move.args[0]))
        return super().label(view, move)

    def names_in(self, me: Player, card: str) -> dict[str, str]:
        """The two species of an evolution into `card`."""
        higher = self.pokemon[card].name
        return {"lower": self.pokemon[self.ready(me)[higher]].name, "higher": higher}

    def meant_by(self, view: View[Position], parts: Sequence[str]) -> tuple[str, ...] | None:
        if view.position.steps[0] == ("evolve",) and parts[-1] in self.card:
            return "evolve", parts[-1]
        return super().meant_by(view, parts)

    def refusal(self, view: View[Position], words: tuple[str, ...]) -> str | None:
        match view.position.steps[0], words:
            case ("action",), ("reserve", *_, what) if what in self.special:
                return _("Rare and legendary cards can never be reserved.")
            case ("action",), ("evolve", *_):
                return _("Evolving is not an action. Act first: you are asked at the end of your turn.")
            case ("evolve",), ("evolve", card) if card in self.card:
                return self.refuse_evolution(view.position, card)
            case _, ("noble", *_):
                return _("There are no nobles in this game.")
        return super().refusal(view, words)

    def refuse_evolution(self, position: Position, card: str) -> str:
        me, species = position.me, self.pokemon[card].name
        if card not in (*position.face_up(), *me.reserved):
            return self.refuse_card(position, card)
        lower = next(
            (self.pokemon[owned] for owned in me.cards if self.pokemon[owned].evolves_to == species), None
        )
        if lower is None:
            return _("None of the Pokémon that you have caught evolves into {species}.").format(
                species=species
            )
        if self.paid_evolution:
            return self.refuse_price(me, card)
        owned = me.bonuses[self.palette.number[lower.evolve_colour]]
        return (
            lower.tell_evolution() + " " + _("You have {count}, and tokens do not count.").format(count=owned)
        )

    def refuse_take(self, position: Position, tokens: Amounts) -> str:
        taken = [(count, pile) for count, pile in zip(tokens, position.bank, strict=True) if count]
        if tokens[-1] or any(not pile for _count, pile in taken) or [count for count, _pile in taken] == [2]:
            return super().refuse_take(position, tokens)
        return _("Take three different balls (fewer only if the bank runs out of colours), or two alike.")

    def refuse_price(self, me: Player, card: str) -> str:
        if me.tokens[-1] < self.pokemon[card].purple:
            return _(
                "This card takes a Master Ball, and nothing stands in for it. Reserve a card to get one."
            )
        return super().refuse_price(self.after_master_balls(me, card), card)

    def refuse_payment(self, position: Position, card: str, tokens: Amounts) -> str:
        told = super().refuse_payment(position, card, tokens)
        return (
            told + " " + _("This card also takes a Master Ball.") if self.master_balls_spent(card) else told
        )

    def tell_move(self, was: Position, move: Move, now: Position) -> str:
        who = name_of(was.seat)
        if move.verb == "buy":
            return _("{who} caught {card}.").format(who=who, card=self.pokemon[move.args[0]].name)
        if move.verb == "evolve":
            return _("{who} evolved {lower} into {higher}.").format(
                who=who, **self.names_in(was.me, move.args[0])
            )
        return super().tell_move(was, move, now)

    def rank_reasons(self) -> tuple[str, ...]:
        return (
            super().rank_reasons()[0],
            _("Level on points, with more evolutions: {best} against {next}."),
            _("Level on points and evolutions, with more Pokémon: {best} against {next}."),
        )
