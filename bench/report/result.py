"""Reads the JSON that xform-bench writes."""

import json
import re
import statistics
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

FORMATS = ("1",)  # every format ever written stays in this list
NS_PER_UNIT = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}
BACKENDS = ("avx512", "avx2", "sse2", "neon", "scalar")
GROUPS = ("batch", "single", "tree")
TURN = re.compile(r"([^/]+)/(.+)/([1-9][0-9]{0,14})/([^:]+):(.+)/round:[0-9]+(/.*)?", re.DOTALL)


class ResultError(Exception):
    """Says, in words for the user, why results cannot be read or compared."""


class Key(NamedTuple):
    op: str
    variant: str
    items: int

    @property
    def title(self) -> str:
        return f"{self.op} {self.variant}"


@dataclass
class Timing:
    """One contender's times on one case, in ns per item."""

    name: str  # with its method, such as "cglm-affine"
    build: str  # a backend of xform, or a build of a peer
    rounds: list[float] = field(default_factory=list)
    worst_ns: float = 0  # of a whole frame, where frames were timed one by one

    @property
    def library(self) -> str:
        return self.name.partition("-")[0]

    @property
    def ns(self) -> float:
        """Interference only ever adds time, so the best round is the estimate."""
        return min(self.rounds)

    @property
    def noise(self) -> float:
        """How far the median round lies above the best, as a share of it."""
        return statistics.median(self.rounds) / self.ns - 1


@dataclass
class Case:
    key: Key
    group: str
    size: str  # a class such as "L1", or the count
    headline: bool
    working_set: float  # in bytes
    timings: dict[tuple[str, str], Timing] = field(default_factory=dict)


@dataclass
class Result:
    path: str
    facts: dict[str, str]  # the text of the context, such as "cpu" and "peer cglm"
    caches: dict[int, float]  # bytes of data cache, by level
    cases: dict[Key, Case] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)

    @property
    def backends(self) -> list[str]:
        """Those that were timed, the widest first."""
        timed = {t.build for case in self.cases.values() for t in case.timings.values() if t.library == "xform"}
        return [backend for backend in BACKENDS if backend in timed] + sorted(timed.difference(BACKENDS))

    @property
    def backend(self) -> str:
        """The one that stands for xform: what dispatch chose, unless a filter left that out."""
        return self.facts["backend"] if self.facts["backend"] in self.backends else self.backends[0]

    def facts_under(self, word: str) -> dict[str, str]:
        return {key.partition(" ")[2]: value for key, value in self.facts.items() if key.startswith(word + " ")}


def printable(text: str) -> str:
    """Control characters would act on a terminal, and are not allowed in SVG."""
    return "".join(c if c.isprintable() else "\ufffd" for c in text)


def _member(record: Any, key: str, kind: type | tuple[type, ...], wanted: str) -> Any:
    if not isinstance(record, dict):
        raise ResultError("it is not an object")
    if key not in record:
        raise ResultError(f'"{key}" is missing')
    if not isinstance(record[key], kind) or isinstance(record[key], bool):
        raise ResultError(f'"{key}" is {json.dumps(record[key]):.40}, not {wanted}')
    return record[key]


def _text(record: Any, key: str) -> str:
    return printable(_member(record, key, str, "text"))


def _choice(record: Any, key: str, choices: Collection[str]) -> str:
    value = _text(record, key)
    if value not in choices:
        raise ResultError(f'"{key}" is "{value:.40}", not one of {", ".join(choices)}')
    return value


def _number(record: Any, key: str, least: float) -> float:
    value = _member(record, key, (int, float), "a number")
    if not least <= value <= 1e18:
        raise ResultError(f'"{key}" is {value!s:.40}, which is out of range')
    return float(value)


def _parse(data: bytes) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise ResultError("the file is empty") from error
        stops_short = error.doc.startswith("{") and "\n" not in error.doc[error.pos:].rstrip()
        advice = "was the run interrupted?" if stops_short else "save a result with xform-bench --benchmark_out=FILE"
        raise ResultError(f"not valid JSON at line {error.lineno} ({error.msg}); {advice}") from error
    except (ValueError, RecursionError) as error:
        raise ResultError(f"not JSON ({error})") from error


def _read_context(path: str, document: Any) -> Result:
    context = document.get("context") if isinstance(document, dict) else None
    if not isinstance(context, dict):
        raise ResultError('JSON, but not a benchmark result: it has no "context"')
    if "xform_bench_format" not in context:
        raise ResultError('the result of another benchmark: its context has no "xform_bench_format"')
    version = _text(context, "xform_bench_format")
    if version not in FORMATS:
        raise ResultError(f"written in format {version}, and this release reads up to {FORMATS[-1]}; use a newer xform")
    facts = {printable(key): printable(value) for key, value in context.items() if isinstance(value, str)}
    try:
        facts |= {key: _text(context, key) for key in ("cpu", "backend", "compiler", "flags", "xform_version")}
        caches = {
            int(_number(cache, "level", 0)): _number(cache, "size", 0)
            for cache in _member(context, "caches", list, "a list")
            if _text(cache, "type") != "Instruction"
        }
    except ResultError as error:
        raise ResultError(f"in the context: {error}") from error
    return Result(path, facts, {level: size for level, size in caches.items() if size > 0})


def _add_turn(result: Result, record: Any, run_type: str) -> None:
    name = _text(record, "run_name")
    turn = TURN.fullmatch(name)
    if not turn:
        raise ResultError(f'"{name:.80}" is not of the form op/variant/items/contender:build/round:N')
    key, contender = Key(turn[1], turn[2], int(turn[3])), (turn[4], turn[5])
    if record.get("error_occurred"):
        result.failures.append(f"{turn[4]}:{turn[5]} in {key.title} {key.items}")
        return
    if _choice(record, "run_type", ("iteration", "aggregate")) != run_type:
        return
    if run_type == "aggregate" and _text(record, "aggregate_name") != "median":
        return
    unit = _choice(record, "time_unit", NS_PER_UNIT)
    ns = _number(record, "real_time", 1e-15) * NS_PER_UNIT[unit] / _number(record, "items", 1)
    if key not in result.cases:
        label = _text(record, "label").split()
        if len(label) < 2 or label[0] not in GROUPS:
            raise ResultError('"label" is not a group and a size, such as "batch L1"')
        result.cases[key] = Case(key, label[0], label[1], "headline" in label[2:], _number(record, "bytes", 0))
    timing = result.cases[key].timings.setdefault(contender, Timing(*contender))
    timing.rounds.append(ns)
    if "worst_ns" in record:
        timing.worst_ns = _number(record, "worst_ns", 0)


def _read(path: str, data: bytes) -> Result:
    document = _parse(data)
    result = _read_context(path, document)
    records = _member(document, "benchmarks", list, "a list")
    # With --benchmark_report_aggregates_only, each round's median is all there is.
    has_aggregates_only = all(isinstance(r, dict) and (r.get("run_type") == "aggregate" or r.get("error_occurred"))
                              for r in records)
    for index, record in enumerate(records, 1):
        try:
            _add_turn(result, record, "aggregate" if has_aggregates_only else "iteration")
        except ResultError as error:
            raise ResultError(f"in benchmark {index}: {error}") from error
    result.failures = list(dict.fromkeys(result.failures))
    if not result.backends:
        raise ResultError("it holds no times of xform")
    return result


def load(path: Path) -> Result:
    name = printable(str(path))
    try:
        return _read(name, path.read_bytes())
    except OSError as error:
        raise ResultError(f"{name}: {error.strerror}") from error
    except ResultError as error:
        raise ResultError(f"{name}: {error}") from error
