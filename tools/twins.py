"""Say that the compiled core has caught up with the Python that it repeats: `python -m tools.twins`.

Then run `tests/splendorlib/test_compiled.py`, which shows whether that is so.
"""

import re
from pathlib import Path

from splendorlib.compiled import twins


def main() -> None:
    path = Path(twins.__file__)
    text = path.read_text(encoding="utf-8")
    for module in twins.RULES | twins.BOTS:
        text = re.sub(rf'"{module}": "\w*"', f'"{module}": "{twins.digest(module)}"', text)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
