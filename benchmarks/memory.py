"""Peak memory, for the benchmarks that report it."""

import re
import resource
import sys
from pathlib import Path


def peak_megabytes() -> float:
    """The most that this process has held. On Linux, `ru_maxrss` would start from its parent's peak."""
    if sys.platform == "linux":
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
