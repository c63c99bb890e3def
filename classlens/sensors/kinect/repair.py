"""Import pykinect2 on a current Python, by mending its text in memory. The installed files stay as they are."""

import importlib.util
import re
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from classlens.core.errors import InputError

REPAIRS = {
    "PyKinectV2": {
        r"sizeof\(tagSTATSTG\) == 72": "sizeof(tagSTATSTG) in (72, 80)",  # 72 is the size on 32 bits.
        r"from comtypes import _check_version; _check_version\(''\)": "pass",
    },
    "PyKinectRuntime": {
        r"\btime\.clock\(\)": "time.perf_counter()",
        r"\bnumpy\.object\b": "object",  # Its reader thread hides this error, and no body ever comes.
    },
}


@cache
def import_pykinect2() -> tuple[ModuleType, ModuleType]:
    """Its `PyKinectV2` and `PyKinectRuntime`. Raises OSError without the Kinect runtime."""
    try:
        return _import_mended("PyKinectV2"), _import_mended("PyKinectRuntime")
    except ImportError as error:
        raise InputError(
            f"pykinect2 cannot be imported ({error}). On Windows, run: pip install pykinect2 comtypes"
        ) from None


def _import_mended(name: str) -> ModuleType:
    spec = importlib.util.find_spec(f"pykinect2.{name}")
    if spec is None or spec.origin is None:
        raise ImportError(f"it has no {name}")
    text = Path(spec.origin).read_text("latin-1")
    for fault, repair in REPAIRS[name].items():
        text = re.sub(fault, repair, text)
    module = importlib.util.module_from_spec(spec)
    exec(compile(text, spec.origin, "exec"), module.__dict__)
    sys.modules[spec.name] = module
    setattr(sys.modules["pykinect2"], name, module)
    return module
