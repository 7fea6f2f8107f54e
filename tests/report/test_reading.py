"""Results open with the right values, and anything else is refused with its cause."""

import json

from result import Key, ResultError, load
from samples import FORMAT_1, Json, WithFiles, document, turns

KEY = Key("mul", "affine", 10)


def small(**changes: object) -> Json:
    """A result of one case, with these members changed in every record."""
    return document([record | changes for record in turns("mul/affine/10", "batch L1", {"xform:avx2": 2})])


class Reading(WithFiles):
    def ns(self, content: Json) -> float:
        return load(self.save(content)).cases[KEY].timings["xform", "avx2"].ns

    def assert_refused(self, content: Json | bytes, cause: str) -> None:
        with self.subTest(cause), self.assertRaisesRegex(ResultError, f"result.json: .*{cause}"):
            load(self.save(content))

    def test_format_1_opens(self) -> None:
        result = load(FORMAT_1)
        self.assertEqual(result.facts["cpu"], "AMD EPYC (family 26, model 2)")
        self.assertEqual(result.caches, {1: 48 << 10, 2: 1 << 20, 3: 32 << 20})
        self.assertEqual((result.backend, result.backends), ("avx512", ["avx512", "avx2"]))
        self.assertEqual(result.facts_under("peer")["eigen"], "3.4.0")
        self.assertEqual([(c.group, c.size, c.headline, c.working_set) for c in result.cases.values()],
                         [("batch", "L1", True, 24 << 10), ("batch", "L3", True, 6 << 20),
                          ("single", "96", False, 18 << 10)])
        timings = result.cases[Key("mat4_mul", "perspective", 128)].timings
        self.assertEqual(len(timings["xform", "avx512"].rounds), 3)
        self.assertAlmostEqual(timings["xform", "avx512"].ns, 1.08, places=2)
        self.assertAlmostEqual(timings["plain", "native"].ns, 0.938, places=3)

    def test_a_file_saved_again_on_windows_reads_the_same(self) -> None:
        text = FORMAT_1.read_text().replace("\n", "\r\n")
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertEqual(load(self.save(text.encode(encoding))).cases, load(FORMAT_1).cases)

    def test_units_and_runs_of_many_frames_become_ns_per_item(self) -> None:
        self.assertEqual(self.ns(small()), 2)
        self.assertEqual(self.ns(small(time_unit="us")), 2000)
        self.assertEqual(self.ns(small(items=40)), 0.5)

    def test_aggregates_count_only_where_there_is_nothing_else(self) -> None:
        median = small(run_type="aggregate", aggregate_name="median", real_time=10)["benchmarks"]
        deviation = small(run_type="aggregate", aggregate_name="stddev", real_time=0)["benchmarks"]
        self.assertEqual(self.ns(document(small()["benchmarks"], median, deviation)), 2)
        self.assertEqual(self.ns(document(median, deviation)), 1)

    def test_a_wrong_output_is_named_and_has_no_time(self) -> None:
        wrong = [record | {"error_occurred": True} for record in turns("mul/affine/10", "", {"glm:native": 0})]
        result = load(self.save(document(small()["benchmarks"], wrong)))
        self.assertEqual(result.failures, ["glm:native in mul affine 10"])
        self.assertEqual(list(result.cases[KEY].timings), [("xform", "avx2")])

    def test_a_timed_backend_stands_in_for_one_that_was_filtered_out(self) -> None:
        self.assertEqual(load(self.save(small())).backend, "avx2")

    def test_other_files_are_refused(self) -> None:
        self.assert_refused(b"\n", "empty")
        self.assert_refused(b"name,iterations,real_time\n", "not valid JSON at line 1.*--benchmark_out")
        self.assert_refused(b"\x7fELF\x02\x01\x01\xff\xfe", "not JSON")
        self.assert_refused(b"[" * 100000, "not JSON")
        self.assert_refused(FORMAT_1.read_bytes()[:5000], "interrupted")
        self.assert_refused(b"[1, 2]", 'no "context"')
        self.assert_refused({"context": {"date": "today"}, "benchmarks": []}, "another benchmark")
        self.assert_refused(document(xform_bench_format="2"), "format 2.*newer xform")
        self.assert_refused(document(), "no times of xform")
        for path, cause in ((self.folder, "Is a directory"), (self.folder / "none.json", "No such file")):
            with self.assertRaisesRegex(ResultError, cause):
                load(path)

    def test_damaged_results_are_refused(self) -> None:
        self.assert_refused(document(cpu=None), 'context: "cpu" is null, not text')
        self.assert_refused(document(caches=[{"type": "Data", "level": 1}]), 'context: "size" is missing')
        self.assert_refused(small() | {"benchmarks": [7]}, "benchmark 1: it is not an object")
        self.assert_refused(small(real_time="1,5"), 'benchmark 1: "real_time" is "1,5", not a number')
        self.assert_refused(small(real_time=True), "not a number")
        for time in (0, -1, float("nan"), float("inf"), 10**400):
            self.assert_refused(small(real_time=time), "out of range")
        self.assert_refused(small(items=0), '"items" is 0')
        self.assert_refused(small(time_unit="days"), "not one of ns, us, ms, s")
        self.assert_refused(small(run_type="Iteration"), "not one of iteration, aggregate")
        self.assert_refused(small(run_name="BM_memcpy/8"), "not of the form")
        self.assert_refused(small(label="L1"), "not a group and a size")

    def test_members_that_a_later_release_adds_are_passed_over(self) -> None:
        content = json.loads(FORMAT_1.read_bytes())
        content["context"]["watts"] = [1, 2]
        content["benchmarks"][0]["joules"] = 3
        self.assertEqual(load(self.save(content)).cases, load(FORMAT_1).cases)
