"""ClassLens: from a lesson's recording to who took part and who was looking up. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from classlens.core.errors import InputError

if TYPE_CHECKING:
    from classlens.pipeline.adapt import adapt
    from classlens.pipeline.agree import agree
    from classlens.pipeline.analyze import analyze
    from classlens.pipeline.batch import batch
    from classlens.pipeline.calibrate import calibrate
    from classlens.pipeline.compare import compare
    from classlens.pipeline.demo import demo
    from classlens.pipeline.detect import detect
    from classlens.pipeline.forget import forget
    from classlens.pipeline.lesson import Lesson
    from classlens.pipeline.record import record
    from classlens.pipeline.replay import replay
    from classlens.pipeline.report import report
    from classlens.pipeline.review import Review
    from classlens.pipeline.superres import enlarge_files
    from classlens.superres import enlarge

__all__ = [
    "InputError",
    "Lesson",
    "Review",
    "adapt",
    "agree",
    "analyze",
    "batch",
    "calibrate",
    "compare",
    "demo",
    "detect",
    "enlarge",
    "enlarge_files",
    "forget",
    "record",
    "replay",
    "report",
]

# Each job is imported when it is first used, so that `classlens --help` loads none of them.
_MODULES = {
    "batch": "pipeline.batch",
    "report": "pipeline.report",
    "forget": "pipeline.forget",
    "compare": "pipeline.compare",
    "agree": "pipeline.agree",
    "adapt": "pipeline.adapt",
    "Review": "pipeline.review",
    "analyze": "pipeline.analyze",
    "calibrate": "pipeline.calibrate",
    "demo": "pipeline.demo",
    "detect": "pipeline.detect",
    "enlarge": "superres",
    "enlarge_files": "pipeline.superres",
    "Lesson": "pipeline.lesson",
    "record": "pipeline.record",
    "replay": "pipeline.replay",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'classlens' has no attribute {name!r}")
    return getattr(import_module(f"classlens.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
