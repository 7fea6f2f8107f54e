"""Estimates cycles per item on CPUs that are not here: qemu traces the benchmark's loops and llvm-mca times them."""

import argparse
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COUNT = 64
PEERS = {"cglm": "cglm.c", "Eigen": "eigen.cpp"}
DRIVER = ["estimates/traced.c", "cases/batches.c", "cases/data.c", "cases/layouts.c", "cases/shapes.c"]
LIBRARY_FLAGS = ["-std=c23", "-ffp-contract=off", "-fno-math-errno", "-fno-tree-vectorize", "-DNDEBUG"]


@dataclass(frozen=True)
class Target:
    triple: str
    prefix: str  # of gcc and g++
    emulator: tuple[str, ...]
    models: tuple[str, ...]
    backends: dict[str, list[str]]  # folders and their flags; the first is the one to time
    definitions: tuple[str, ...]
    fused_flags: tuple[str, ...]
    peer_flags: tuple[str, ...]
    ops: str


TARGETS = {
    "neon": Target(
        "aarch64-linux-gnu", "aarch64-conda-linux-gnu-", ("qemu-aarch64",), ("neoverse-n1", "neoverse-v2"),
        {"neon": []}, ("-DXF_HAVE_NEON",), ("-ffp-contract=fast",), (),
        "mat4_mul,mat4_premul,mat4_inverse,mat4_inverse_affine,normal_matrix,mat4_from_trs,points2,points3,points4,"
        "points3_strided,normals,bounds3,propagate,propagate_trs"),
    "avx2": Target(
        "x86_64-linux-gnu", "", ("qemu-x86_64", "-cpu", "Haswell,check=off"), ("skylake",),
        {"avx2": ["-mavx2"], "sse": [], "avx512": ["-mavx512f", "-mavx512dq", "-mavx512vl", "-mavx512bw"]},
        ("-DXF_HAVE_SSE2", "-DXF_HAVE_AVX2", "-DXF_HAVE_AVX512"), ("-ffp-contract=fast", "-mfma"),
        ("-march=x86-64-v3",), "mat4_mul,mat4_inverse,mat4_inverse_affine"),
}


def output_of(*command: str | Path, stdin: str = "") -> str:
    environment = os.environ | {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}  # the old name and the new
    environment.pop("XFORM_BACKEND", None)
    result = subprocess.run(command, input=stdin, capture_output=True, text=True, env=environment)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed:\n{result.stderr}")
    return result.stdout


class Program:
    """A static executable, and the instruction at each of its addresses."""

    def __init__(self, target: Target, path: Path, objects: list[Path]) -> None:
        self.target, self.path = target, path
        output_of(f"{target.prefix}g++", "-static", *objects, "-o", path)
        listing = output_of("llvm-objdump-19", "--disassemble", "--no-show-raw-insn", path)
        self.mark = int(re.findall(r"^([0-9a-f]+) <trace_mark>:", listing, re.M)[0], 16)
        self.instructions = {int(address, 16): text
                             for address, text in re.findall(r"^ +([0-9a-f]+): +\t(.*)", listing, re.M)}

    def runs(self, *arguments: str) -> list[list[str]]:
        """The instructions of each marked run. llvm-mca follows no jumps, and would charge 100 cycles for a call."""
        log = self.path.with_suffix(f".{arguments[0]}.log")
        output_of(*self.target.emulator, "-d", "exec,nochain", "-D", log, self.path, *arguments)
        parts: list[list[str]] = [[]]
        for field in re.findall(r"^Trace [^[]*\[\w+/(\w+)/", log.read_text(), re.M):
            address = int(field, 16)
            if address == self.mark:
                parts.append([])
            elif len(parts) % 2 == 0 and not re.match(r"(callq|retq?|blr?)\b", self.instructions[address]):
                parts[-1].append(re.sub(r"0x\w+ <.*", ".", re.split(r" # | // ", self.instructions[address])[0]))
        log.unlink()
        return parts[1::2]


def build(target: Target, folder: Path, pool: ThreadPoolExecutor) -> dict[str, Program]:
    """A program for xform, for xform if it fused its multiplications and additions, and for each peer."""
    folder.mkdir(parents=True, exist_ok=True)
    includes = [f"-I{ROOT / name}" for name in ("include", "src", "bench")]
    includes += ["-I/usr/include/eigen3", "-idirafter", "/usr/include"]  # last, so a cross compiler keeps its own libc

    def compile_all(sources: list[Path], flags: list[str], tag: str = "") -> list[Path]:
        def compile_one(source: Path) -> Path:
            path = folder / f"{source.parent.name}-{source.stem}{tag}.o"
            compiler, standard = ("g++", "-std=gnu++23") if source.suffix == ".cpp" else ("gcc", "-std=gnu23")
            output_of(target.prefix + compiler, standard, "-O3", *includes, *flags, "-c", source, "-o", path)
            return path
        return list(pool.map(compile_one, sources))

    def library(name: str, *flags: str, tag: str = "") -> list[Path]:
        all_flags = [*LIBRARY_FLAGS, *target.definitions, *target.backends.get(name, []), *flags]
        return compile_all(sorted((ROOT / "src" / name).glob("*.c")), all_flags, tag)

    timed, *idle = target.backends
    common = compile_all([ROOT / "bench" / name for name in DRIVER], [])
    common += [path for name in ("base", "dispatch", "math") for path in library(name)]
    common += [path for name in ("scalar", *idle) for path in library(name, "-O0")]
    plain, fused = library(timed), library(timed, *target.fused_flags, tag="-fused")
    peers = {name: compile_all([ROOT / "bench/peers" / source], ["-DNDEBUG", *target.peer_flags])
             for name, source in PEERS.items()}
    objects = {"xform": plain + peers["cglm"], "fused": fused + peers["cglm"]}
    objects |= {name: plain + peer for name, peer in peers.items()}
    return {name: Program(target, folder / name, common + own) for name, own in objects.items()}


def cycles(target: Target, model: str, run: list[str]) -> int:
    report = output_of("llvm-mca-19", f"-mtriple={target.triple}", f"-mcpu={model}", "-iterations=1",
                       "-all-views=false", "-summary-view", stdin="\n".join(run))
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0])


def estimate(program: Program, op: str, ours: bool) -> dict[str, float]:
    """Cycles per item of the best loop on each model. The difference of two runs leaves out the start and the end."""
    runs = program.runs(op, str(COUNT), *(["xform"] if ours else []))
    return {model: min(cycles(program.target, model, long) - cycles(program.target, model, short)
                       for short, long in zip(runs[::2], runs[1::2])) / COUNT
            for model in program.target.models if runs}


def print_table(model: str, results: dict[str, dict[str, dict[str, float]]]) -> None:
    print(f"\n| {model} | xform | {' | '.join(PEERS)} | Best peer / xform | Cost of no FMA |")
    print("| --- |" + " ---: |" * (len(PEERS) + 3))
    for op, row in results.items():
        ours, peers = row["xform"][model], [row[name].get(model) for name in PEERS]
        ratio = f"{min(filter(None, peers)) / ours:.2f}" if any(peers) else "-"
        cells = " | ".join(f"{value:.1f}" if value else "-" for value in (ours, *peers))
        print(f"| `{op}` | {cells} | {ratio} | {round(100 * (ours / row['fused'][model] - 1))}% |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backend", choices=TARGETS, help="only this backend")
    parser.add_argument("--op", help="batch operations of xform-bench, with commas between them")
    options = parser.parse_args()
    print("Estimated cycles per item")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for backend in [options.backend] if options.backend else TARGETS:
            target = TARGETS[backend]
            programs = build(target, ROOT / "build/estimates" / backend, pool)
            ops = (options.op or target.ops).split(",")
            rows = pool.map(lambda op: {name: estimate(program, op, name not in PEERS)
                                        for name, program in programs.items()}, ops)
            results = dict(zip(ops, rows))
            for model in target.models:
                print_table(model, results)


if __name__ == "__main__":
    main()
