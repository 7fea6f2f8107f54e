"""Several results, side by side on the cases that they share."""

from dataclasses import dataclass

from ratios import LEAST_NOISE_BETWEEN_RUNS, Ratio, ratio, xform
from result import Case, Key, Result, ResultError, Timing

MOST_ROWS_PLOTTED = 48


@dataclass(frozen=True)
class Run:
    letter: str
    result: Result
    backend: str
    cases: list[Case]  # the shared ones, in the same order in every run

    @property
    def title(self) -> str:
        return f"{self.letter}: {self.result.facts['cpu']}, {self.backend}"

    def time(self, key: Key) -> Timing | None:
        return xform(self.result.cases[key], self.backend)

    def against(self, other: "Run", key: Key) -> Ratio | None:
        return ratio(self.time(key), other.time(key), LEAST_NOISE_BETWEEN_RUNS)


def line_up(results: list[Result]) -> list[Run]:
    shared = [key for key in results[0].cases if all(key in result.cases for result in results)]
    if not shared:
        raise ResultError("these results have no case in common; give xform-bench the same filters, --seed and --items")
    return [
        Run(chr(ord("A") + i) if i < 26 else str(i + 1), result, result.backend, [result.cases[k] for k in shared])
        for i, result in enumerate(results)
    ]


def notes(runs: list[Run]) -> list[str]:
    """What a reader must know before trusting the comparison."""
    lines = []
    for run in runs:
        own, shared = len(run.result.cases), len(run.cases)
        if own > shared:
            lines.append(f"{run.letter}: left out {own - shared} of its {own} cases, which another run lacks.")
        lines += [f"{run.letter}: {failure} gave a wrong output and was not timed." for failure in run.result.failures]
    if len({run.result.facts.get("seed") for run in runs}) > 1:
        lines.append("The runs have different seeds, and so different data and sizes.")
    return lines


def featured(cases: list[Case]) -> list[Key]:
    """As many cases as a plot can show: of a large group, the headline cases and one more of each other operation."""
    if len(cases) <= MOST_ROWS_PLOTTED:
        return [case.key for case in cases]
    by_op: dict[str, list[Case]] = {}
    for case in cases:
        by_op.setdefault(case.key.op, []).append(case)
    keys = []
    for members in by_op.values():
        in_l1 = [case for case in members if case.size == "L1"]
        keys += [case.key for case in [case for case in members if case.headline] or (in_l1 or members)[:1]]
    return keys
