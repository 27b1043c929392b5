"""Looking ahead with the network: one move for the `learned` bot, and a tree of them for the `expert`.

The tree starts from a view. A move leads to a table with cards still to be turned up, which the network
judges as it stands. The more a move is visited, the more ways of turning them up are sampled under it.
"""

from typing import Annotated, Any

import numpy as np

from splendorlib.compiled import limits
from splendorlib.compiled.bits import mix
from splendorlib.compiled.dealing import deal
from splendorlib.compiled.jit import Kernel, compiled, copy_of, inlined, scratch, spliced
from splendorlib.compiled.layout import PAY, Box, Floats, Ints, Menu, Record, Stream, Table
from splendorlib.compiled.network import Network, Verdict, fade, judge, log_odds
from splendorlib.compiled.rules import list_moves, move_at, play, thriftiest

CURIOSITY = 0.5
"""How far a move's first impression counts against what the search has found since."""
SHARPNESS = 2.0
"""How quickly the first impression fades as a move's log-odds fall behind the best."""
WIDTH = 8
"""Below the root, only this many of the best-looking moves are searched."""
DEPTH = 64


class Option(Record):
    """A move in the tree. Its first visit is the network's verdict."""

    move: int
    index: int
    """Its place among the legal moves."""
    appeal: float
    earned: float
    visits: int
    samples: int
    """How many nodes hang under it, one for each way in which the cards came up."""
    newest: int


class Node(Record):
    """A decision, with the options from `first` up to `end`."""

    first: int
    end: int
    visits: int
    seed: np.uint64
    """It turned up this node's cards."""
    sibling: int


class Glance(Record):
    """Every move of a decision, judged one move deep."""

    menu: Menu
    best: int
    verdict: Verdict
    """After the best move."""
    odds: Annotated[Floats, float, limits.PAYMENTS]
    chances: Annotated[Floats, float, limits.PAYMENTS]
    visits: Annotated[Ints, int, limits.PAYMENTS]


class Path(Record):
    options: Annotated[Ints, int, DEPTH]
    seats: Annotated[Ints, int, DEPTH]


OPTION, NODE = Option.dtype, Node.dtype


@compiled
def imagine(table: Table, box: Box, move: int) -> None:
    """Play a move in the mind, where a purchase is always paid with gems first."""
    while True:
        play(table, box, move)
        if not table.steps & PAY:
            return
        move = thriftiest(table, box, table.players[table.seat])


@compiled
def look(table: Table, box: Box, network: Network, glance: Glance) -> None:
    verdict = scratch(Verdict)
    list_moves(table, box, glance.menu)
    for index in range(glance.menu.count):
        after = copy_of(table)
        imagine(after, box, move_at(glance.menu, index))
        judge(after, box, network, verdict)
        glance.odds[index] = log_odds(verdict, box, table.seat)
        glance.chances[index] = verdict.chances[table.seat]
        if index == 0 or glance.odds[index] > glance.odds[glance.best]:
            glance.best = index
            for seat in range(box.players):
                glance.verdict.chances[seat] = verdict.chances[seat]


@spliced
def think(
    view: Table, box: Box, network: Network, iterations: int, seed: np.uint64, stop: Ints, glance: Glance
) -> None:
    """Leave in `glance` the best move, and the mover's chance after each, as far as the search can tell."""
    look(view, box, network, glance)
    if iterations:
        count = glance.menu.count
        nodes: Any = np.empty(iterations + 1, NODE)
        options: Any = np.empty(count + WIDTH * iterations, OPTION)
        open_node(nodes[0], options, 0, glance, count)
        nodes[0].seed, grown = seed, 1
        for _iteration in range(iterations):
            grown += explore(view, box, network, nodes, options, grown)
            if stop[0]:
                break
        for option in options[:count]:
            glance.chances[option.index] = option.earned / option.visits
            glance.visits[option.index] = option.visits
            if option.visits > glance.visits[glance.best]:
                glance.best = option.index


@compiled
def open_node(node: Node, options: list[Option], first: int, glance: Glance, width: int) -> None:
    """List a decision's best moves as options, best first. Their appeals add up to 1."""
    node.first, node.end, node.visits = first, first + min(width, glance.menu.count), 1
    top, whole = glance.odds[glance.best], 0.0
    for place in range(first, node.end):
        option, best = options[place], 0
        for index in range(glance.menu.count):
            best = index if glance.odds[index] > glance.odds[best] else best
        option.move, option.index, option.earned = move_at(glance.menu, best), best, glance.chances[best]
        option.appeal, option.visits, option.samples = fade(SHARPNESS * (top - glance.odds[best])), 1, 0
        whole += option.appeal
        glance.odds[best] = -np.inf
    for place in range(first, node.end):
        options[place].appeal /= whole


@spliced
def explore(
    view: Table, box: Box, network: Network, nodes: list[Node], options: list[Option], free: int
) -> int:
    """Walk down to a new node or to the end of the game, and credit the path. Returns how many nodes grew."""
    table, path, glance, guesses = copy_of(view), scratch(Path), scratch(Glance), scratch(Stream)
    node, depth, grew = nodes[0], 0, 0
    while True:
        path.options[depth], path.seats[depth] = most_promising(node, options), table.seat
        option = options[path.options[depth]]
        node.visits += 1
        depth += 1
        imagine(table, box, option.move)
        if not table.steps or depth == DEPTH:
            judge(table, box, network, glance.verdict)
            break
        uncertain = table.owed or table.backs
        if not option.samples or (uncertain and option.samples**2 < option.visits):
            # Rival moves meet the same run of cards, so that luck does not choose between them.
            nodes[free].seed, nodes[free].sibling = mix(node.seed + np.uint64(option.samples)), option.newest
            option.newest, grew = free, 1
            option.samples += 1
        node = nodes[free if grew else least_visited(option, nodes)]
        guesses.word = node.seed
        deal(table, None, guesses)
        if grew:
            look(table, box, network, glance)
            open_node(node, options, nodes[free - 1].end, glance, WIDTH)
            break
    for step in range(depth):
        options[path.options[step]].visits += 1
        options[path.options[step]].earned += glance.verdict.chances[path.seats[step]]
    return grew


@inlined
def most_promising(node: Node, options: list[Option]) -> int:
    curiosity, best, top = CURIOSITY * np.sqrt(node.visits), node.first, -np.inf
    for place in range(node.first, node.end):
        option = options[place]
        promise = (option.earned + curiosity * option.appeal) / option.visits
        if promise > top:
            best, top = place, promise
    return best


@inlined
def least_visited(option: Option, nodes: list[Node]) -> int:
    found = index = option.newest
    for _sample in range(option.samples - 1):
        index = nodes[index].sibling
        found = index if nodes[index].visits < nodes[found].visits else found
    return found


@Kernel
def decide(
    view: Table, box: Box, network: Network, iterations: int, seed: np.uint64, glance: Glance, stop: Ints
) -> None:
    think(view, box, network, iterations, seed, stop, glance)
