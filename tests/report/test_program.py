"""xform-bench itself. No test here depends on how fast anything is."""

import csv
import json
import os
import platform
import re
import shutil
import subprocess
import unittest

import tables
from comparison import line_up
from ratios import Matchup
from result import Key, load
from samples import WithFiles

PROGRAM = os.environ["XFORM_BENCH"]
ONE_CASE = ("--op=mat4_mul", "--variant=perspective", "--size=L1", "--quick")


class Program(WithFiles):
    def run_command(self, *command: str, status: int = 0, **environment: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(command, cwd=self.folder, env=os.environ | environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def names(self, *arguments: str) -> list[str]:
        return self.run_command(PROGRAM, "--benchmark_list_tests", *arguments).stdout.split()

    def test_every_contender_is_right(self) -> None:
        for seed in ("0", "12345"):
            done = self.run_command(PROGRAM, "--check", f"--seed={seed}", "--group=batch,single", "--size=?,??,L1")
            self.assertRegex(done.stdout, r"^\d{4,} outputs checked, 0 wrong")

    def test_every_frame_of_a_tree_is_right(self) -> None:
        done = self.run_command(PROGRAM, "--check", "--group=tree", "--items=700")
        self.assertRegex(done.stdout, r"^\d{3,} outputs checked, 0 wrong")

    def test_a_wrong_output_is_caught_and_not_timed(self) -> None:
        done = self.run_command(PROGRAM, "--op=sin", "--quick", "--benchmark_out=out.json", status=1,
                                LD_PRELOAD=os.environ["WRONG_SINE"])
        self.assertIn("libm:shared gives a wrong output in sin/single/96", done.stderr)
        self.assertNotIn("libm", done.stdout)
        self.assertEqual(load(self.folder / "out.json").failures, ["libm:shared in sin single 96"])

    def test_the_report_finds_the_ratios_that_the_program_prints(self) -> None:
        done = self.run_command(PROGRAM, "--op=mat4_mul,points3", "--variant=affine", "--size=7,L1", "--quick",
                                "--benchmark_out=out.json")
        (run,) = line_up([load(self.folder / "out.json")])
        self.assertEqual(len(run.cases), 4)
        for case in run.cases:
            (line,) = re.findall(rf"^{case.key.title} +{case.key.items} \|.*", done.stdout, re.M)
            for build, cell in zip(("native", "portable"), line.split("|")[2:]):
                (ratio,) = Matchup(run.backend, build).over([case])
                printed = float(cell.split()[-1].rstrip("x"))
                self.assertAlmostEqual(printed, ratio.value, delta=0.005 + ratio.value / 200)
        facts = tables.describe(run)
        self.assertEqual([fact for fact in ("CPU", "xform", "Compiler", "Flags", "Peer flags") if not facts[fact]], [])

    def test_contenders_take_turns(self) -> None:
        rounds = [name.rpartition(":")[2] for name in self.names(*ONE_CASE)]
        self.assertEqual(rounds, sorted(rounds))
        self.assertGreater(rounds.count("0"), 3)
        self.assertEqual(rounds.count("0") * 3, len(rounds))

    def test_the_sweep_names_each_turn_once(self) -> None:
        names = self.names("--all")
        self.assertGreater(len(names), 10000)
        self.assertEqual(len(names), len(set(names)))

    def test_a_seed_changes_the_sizes(self) -> None:
        counts = {self.names(*ONE_CASE, f"--seed={seed}")[0].split("/")[2] for seed in range(4)}
        self.assertIn("128", counts)
        self.assertGreater(len(counts), 2)

    def test_the_flags_of_google_benchmark_work(self) -> None:
        scalar = (PROGRAM, *ONE_CASE, "--benchmark_filter=xform:scalar/round:0")
        self.assertEqual(len(json.loads(self.run_command(*scalar, "--benchmark_format=json").stdout)["benchmarks"]), 1)
        (row,) = csv.DictReader(self.run_command(*scalar, "--benchmark_format=csv").stdout.splitlines())
        self.assertEqual(row["name"], "mat4_mul/perspective/128/xform:scalar/round:0")
        for flag, count in (("enable_random_interleaving", 4), ("report_aggregates_only", 1)):
            self.run_command(*scalar, "--benchmark_repetitions=4", f"--benchmark_{flag}=true",
                             "--benchmark_time_unit=us", "--benchmark_out=out.json")
            case = load(self.folder / "out.json").cases[Key("mat4_mul", "perspective", 128)]
            self.assertEqual(len(case.timings["xform", "scalar"].rounds), count)

    def test_no_result_is_lost_in_silence(self) -> None:
        kept = self.save(b"an earlier result")
        for argument, status in (("--benchmark_list_tests", 0), ("--benchmark_filter=none", 1)):
            self.run_command(PROGRAM, *ONE_CASE, argument, f"--benchmark_out={kept}", status=status)
            self.assertEqual(kept.read_bytes(), b"an earlier result")
        self.assertIn("No space", self.run_command(PROGRAM, *ONE_CASE, "--benchmark_out=/dev/full", status=1).stderr)

    def test_bad_arguments_are_refused(self) -> None:
        for argument, cause in (("--fast", "unknown option"), ("--rounds=0", "from 1 to"), ("--items=-1", "from 1 to"),
                                ("--op=none", "no case matches"), ("--with=none", "no contender matches"),
                                ("--benchmark_none=1", "unrecognized"), ("--benchmark_repetitions=-1", "from 1 to"),
                                ("--benchmark_out=no/folder.json", "No such file")):
            self.assertIn(cause, self.run_command(PROGRAM, argument, status=2).stderr)

    @unittest.skipUnless(platform.machine() == "x86_64" and shutil.which("qemu-x86_64"), "needs qemu-x86_64")
    def test_a_copy_runs_on_an_old_cpu(self) -> None:
        shutil.copy(PROGRAM, self.folder / "copy")
        done = self.run_command("qemu-x86_64", "-cpu", "Nehalem", "./copy", *ONE_CASE, "--benchmark_out=out.json")
        self.assertRegex(done.stderr, r"skipped plain:v3 \(this CPU lacks AVX\)")
        result = load(self.folder / "out.json")
        self.assertEqual(result.backends, ["sse2", "scalar"])
        self.assertIn("Nehalem", result.facts["cpu"])
        self.assertIn("plain:v3", result.facts_under("skipped"))
