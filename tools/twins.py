"""Say that the compiled core has caught up with the Python that it repeats: `python -m tools.twins`.

Then run `tests/splendorlib/test_compiled.py`, which shows whether that is so.
"""

import json

from splendorlib.compiled import twins

if __name__ == "__main__":
    digests = {
        part: {module: twins.digest(module) for module in modules} for part, modules in twins.TWINS.items()
    }
    twins.FILE.write_text(json.dumps(digests, indent=2) + "\n", encoding="utf-8")
