"""The right contenders are compared, and noise is never called a win."""

import tables
from comparison import notes
from ratios import Matchup, Ratio, Verdict
from result import ResultError, Timing
from samples import WithFiles, document, turns


def verdict(ours: list[float], theirs: list[float]) -> Verdict:
    return Ratio(Timing("xform", "avx2", ours), Timing("glm", "native", theirs), 0.05).verdict


class Comparing(WithFiles):
    def test_a_difference_must_exceed_the_noise(self) -> None:
        self.assertEqual(verdict([1, 1, 1], [1.2, 1.2, 1.2]), Verdict.FASTER)
        self.assertEqual(verdict([1.2, 1.2, 1.2], [1, 1, 1]), Verdict.SLOWER)
        self.assertEqual(verdict([1, 1.3, 1.4], [1.2, 1.2, 1.2]), Verdict.LEVEL)
        self.assertEqual(verdict([1, 1, 1], [1.2, 1.6, 1.6]), Verdict.LEVEL)
        self.assertEqual(verdict([1, 1, 1], [1.04, 1.04, 1.04]), Verdict.LEVEL)
        self.assertEqual(verdict([1, 1, 50], [1.2, 1.2, 1.2]), Verdict.FASTER)
        self.assertEqual(verdict([1], [9, 9, 9]), Verdict.UNKNOWN)

    def test_each_matchup_takes_the_best_peer_of_its_build(self) -> None:
        (run,) = self.runs(document(turns("mul/fan4/10", "tree 10", {
            "xform:avx512": 1, "xform:avx2": 2, "xform:scalar": 0.1, "limit:native": 0.5, "limit:portable": 0.7,
            "plain:native": 3, "pointer:native": 2, "glm:native": 6, "glm-packed:native": 4, "glm:v3": 5,
            "glm:portable": 9, "graphene:shared": 8,
        })))
        for backend, rival, value in (("avx512", "native", 2), ("avx512", "flat", 3), ("avx512", "portable", 8),
                                      ("avx512", "limit", 0.5), ("avx2", "v3", 2.5)):
            self.assertEqual([r.value for r in Matchup(backend, rival).over(run.cases)], [value], rival)
        self.assertEqual(Matchup("sse2", "portable").over(run.cases), [])

    def test_a_shared_library_alone_is_no_native_peer(self) -> None:
        (run,) = self.runs(document(turns("mul/single/10", "single 10", {"xform:avx512": 1, "cglm:shared": 2})))
        self.assertEqual(tables.against_peers(run, run.cases).rows,
                         [["mul single", "10", "1.00", "-", "-", "cglm 2.00", "2.00x", "-"]])

    def test_means_are_geometric_and_by_class(self) -> None:
        (run,) = self.runs(document(
            turns("a/x/100", "batch L1", {"xform:avx512": 1, "plain:native": 1, "glm:native": 2}),
            turns("b/x/100", "batch L1", {"xform:avx512": 1, "plain:native": 4, "glm:native": 8}),
            turns("b/x/900", "batch L2", {"xform:avx512": 1, "plain:native": 16, "glm:native": 32}),
        ))
        table = tables.means(run)
        self.assertEqual(table.header[2:], ["avx512 / native", "avx512 / library"])
        self.assertEqual(table.rows, [["batches in L1", "2", "2.00x", "4.00x"],
                                      ["batches in L2", "1", "16.0x", "32.0x"],
                                      ["batches in any cache", "3", "4.00x", "8.00x"]])

    def test_runs_compare_on_the_cases_that_they_share(self) -> None:
        runs = self.runs(
            document(*(turns(f"{op}/x/7", "batch 7", {"xform:avx512": 2}) for op in "abcd")),
            document(*(turns(f"{op}/x/7", "batch 7", {"xform:neon": ns}) for op, ns in zip("dcbe", (8, 1.85, 1, 1))),
                     backend="neon"),
        )
        self.assertEqual([[row[0], *row[-2:]] for row in tables.between_runs(runs).rows],
                         [["b x", "2.00x", "faster"], ["c x", "≈1.08x", "within noise"], ["d x", "0.25x", "slower"]])
        self.assertEqual(tables.means_between_runs(runs).rows[-1], ["B vs A", "all cases", "0.81x", "1", "1", "1"])
        self.assertEqual([note[:30] for note in notes(runs)], [f"{run}: left out 1 of its 4 cases, " for run in "AB"])

    def test_different_seeds_are_pointed_out(self) -> None:
        runs = self.runs(*(document(turns("a/x/7", "batch 7", {"xform:avx512": 2}), seed=seed) for seed in "07"))
        self.assertEqual(notes(runs), ["The runs have different seeds, and so different data and sizes."])

    def test_runs_that_share_nothing_are_refused(self) -> None:
        with self.assertRaisesRegex(ResultError, "no case in common"):
            self.runs(*(document(turns(f"a/x/{items}", "batch L1", {"xform:avx2": 1})) for items in (100, 101)))
