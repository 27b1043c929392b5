"""All that the browser is told of a review. What was hidden is sent only once it is asked for."""

from typing import Any

from gamelab import coach
from gamelab.words import _, name_of, naming


def build_report(review: coach.Review, revealed: bool) -> dict[str, Any]:
    import vl_convert

    with naming(review.match.names):
        names = [name_of(seat) for seat in range(review.match.game.players)]
    mistakes = [
        {
            "title": _("Turn {number}").format(number=mistake.turn),
            "played": {"phrase": mistake.phrase, "chance": f"{mistake.chance:.0%}"},
            "better": {"phrase": mistake.better.phrase, "chance": f"{mistake.better.chance:.0%}"},
            "reason": mistake.better.reason,
            "really": review.reveal(mistake) if revealed else "",
        }
        for mistake in review.mistakes
    ]
    return {
        "seat": review.seat,
        "names": names,
        "chart": vl_convert.vegalite_to_svg(review.chart(revealed).to_dict()),
        "summary": review.summary(),
        "mistakes": mistakes,
        "revealed": revealed,
        "labels": {
            "title": _("Review"),
            "seat": _("Whose game to review"),
            "played": _("Played"),
            "better": _("Better"),
            "retry": _("Try it again from here"),
            "reveal": _("Show what was really there"),
            "close": _("Close"),
            "flawless": _("The coach finds no decision that clearly cost anything."),
        },
    }
