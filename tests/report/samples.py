"""Results for the tests: one that xform-bench wrote, and ones made to order."""

import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

from comparison import Run, line_up
from result import load

ROOT = Path(__file__).resolve().parents[2]
FORMAT_1 = Path(__file__).with_name("format-1.json")  # never written again: later releases must open it as it is

Json = dict[str, Any]


def turns(case: str, label: str, contenders: dict[str, float | list[float]]) -> list[Json]:
    """The records of a case named op/variant/items. A contender has its ns per item in each round, or in all three."""
    items = int(case.rpartition("/")[2])
    return [
        {"run_name": f"{case}/{name}/round:{index}", "run_type": "iteration", "real_time": ns * items,
         "time_unit": "ns", "items": items, "bytes": 64 * items, "label": label}
        for name, rounds in contenders.items()
        for index, ns in enumerate(rounds if isinstance(rounds, list) else [rounds] * 3)
    ]


def document(*cases: list[Json], **facts: Any) -> Json:
    context = json.loads(FORMAT_1.read_bytes())["context"]
    return {"context": context | facts, "benchmarks": [record for case in cases for record in case]}


class WithFiles(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, content: Json | bytes, name: str = "result.json") -> Path:
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    def runs(self, *documents: Json) -> list[Run]:
        return line_up([load(self.save(content)) for content in documents])
