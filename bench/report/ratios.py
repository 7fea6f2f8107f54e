"""Who is compared with whom, and when a difference counts. bench/harness/table.c picks the same contenders."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from operator import attrgetter
from statistics import geometric_mean

from result import Case, Result, Timing

# A few rounds can agree by luck. Two runs also differ in where their code lands and in the clock.
LEAST_NOISE = 0.05
LEAST_NOISE_BETWEEN_RUNS = 0.10
LEAST_ROUNDS = 3

# The title, group and sizes of each geometric mean. No sizes means all.
CLASSES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    ("batches of 1 and 3", "batch", ("1", "3")),
    ("batches of 7 and 33", "batch", ("7", "33")),
    ("batches of 1000", "batch", ("1000",)),
    ("batches in L1", "batch", ("L1",)),
    ("batches in L2", "batch", ("L2",)),
    ("batches in L3", "batch", ("L3",)),
    ("batches in any cache", "batch", ("L1", "L2", "L3")),
    ("batches past the caches", "batch", ("memory",)),
    ("single calls", "single", ()),
    ("trees", "tree", ()),
)


class Verdict(Enum):
    FASTER = "faster"
    SLOWER = "slower"
    LEVEL = "within noise"
    UNKNOWN = "too few rounds"


@dataclass(frozen=True)
class Ratio:
    ours: Timing
    theirs: Timing
    least_noise: float

    @property
    def value(self) -> float:
        """Above 1, ours is the faster."""
        return self.theirs.ns / self.ours.ns

    @property
    def margin(self) -> float:
        """The factor, either way, that noise could account for."""
        return 1 + max(self.ours.noise + self.theirs.noise, self.least_noise)

    @property
    def verdict(self) -> Verdict:
        if min(len(self.ours.rounds), len(self.theirs.rounds)) < LEAST_ROUNDS:
            return Verdict.UNKNOWN
        if self.value > self.margin:
            return Verdict.FASTER
        return Verdict.SLOWER if self.value < 1 / self.margin else Verdict.LEVEL

    @property
    def is_clear(self) -> bool:
        return self.verdict in (Verdict.FASTER, Verdict.SLOWER)


def ratio(ours: Timing | None, theirs: Timing | None, least_noise: float = LEAST_NOISE) -> Ratio | None:
    return Ratio(ours, theirs, least_noise) if ours and theirs else None


def _fastest(timings: Iterable[Timing]) -> Timing | None:
    return min(timings, key=attrgetter("ns"), default=None)


def xform(case: Case, backend: str) -> Timing | None:
    return _fastest(t for t in case.timings.values() if t.library == "xform" and t.build == backend)


def limit(case: Case) -> Timing | None:
    return _fastest(t for t in case.timings.values() if t.library == "limit")


def best_peer(case: Case, build: str, left_out: str = "") -> Timing | None:
    """A peer's shared library counts under each build that ran, since any of them could call it."""
    peers = [t for t in case.timings.values() if t.library not in ("xform", "limit")]
    if build != "portable" and not any(t.build == build for t in peers):
        return None
    return _fastest(t for t in peers if t.build in (build, "shared") and t.library != left_out)


@dataclass(frozen=True)
class Matchup:
    """One of xform's backends against the best peer of one build, or against the limit."""

    backend: str
    rival: str  # a build; "limit"; or the native peers but the plain loop ("library") or the pointer tree ("flat")

    @property
    def title(self) -> str:
        return f"{self.backend} / {self.rival}"

    def of(self, case: Case) -> Ratio | None:
        if self.rival == "limit":
            theirs = limit(case)
        elif self.rival == "library":
            theirs = best_peer(case, "native", left_out="plain")
        elif self.rival == "flat":
            has_pointer_tree = any(t.library == "pointer" for t in case.timings.values())
            theirs = best_peer(case, "native", left_out="pointer") if has_pointer_tree else None
        else:
            theirs = best_peer(case, self.rival)
        return ratio(xform(case, self.backend), theirs)

    def over(self, cases: Iterable[Case]) -> list[Ratio]:
        return [r for r in map(self.of, cases) if r]


def matchups(result: Result) -> list[Matchup]:
    """Those that the result has times for."""
    backend = result.backend
    leading = [Matchup(backend, rival) for rival in ("native", "library", "flat", "portable", "limit")]
    wanted = dict.fromkeys([*leading, Matchup("avx2", "v3"), Matchup("sse2", "portable")])
    return [matchup for matchup in wanted if any(map(matchup.of, result.cases.values()))]


def mean(ratios: Iterable[Ratio]) -> float:
    return geometric_mean(r.value for r in ratios)


def by_class(cases: list[Case]) -> dict[str, list[Case]]:
    """The classes that have cases. What fits none of them, such as a size given by --items, comes last."""
    classes = {
        title: [case for case in cases if case.group == group and (not sizes or case.size in sizes)]
        for title, group, sizes in CLASSES
    }
    placed = {case.key for members in classes.values() for case in members}
    classes["batches of other sizes"] = [case for case in cases if case.key not in placed]
    return {title: members for title, members in classes.items() if members}
