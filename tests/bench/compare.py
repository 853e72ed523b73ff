"""Times whole processes against a yardstick, and prints ratios. Only a wrong answer is a failure.

    compare.py SECTION NIMBER FOLDER_OF_THE_OTHER_PROGRAMS

From the environment:
    BASELINES  the folder of the yardsticks' sources; without them only libnim is timed
    RELEASE    the build folder of another version, to time beside this one
    PEER       a command to time beside nim values or quotients, with {rules} and {last} in it,
               or beside a board, with {rows} and {columns}
    KERNELS    the sets of kernels to time, if not all
    RUNS       how many runs the median is taken of (default 3)
"""

import json
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import graphs

SECTION, NIMBER, BUILT = sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve()
VALUES, MEASURE, CALLBACKS = BUILT / "values", BUILT / "measure", BUILT / "callbacks"
BASELINES = Path(
    os.environ.get("BASELINES", Path(__file__).resolve().parents[3] / "shared/baselines")
)
RUNS = int(os.environ.get("RUNS", 3))

SHAPES = [
    range(1, 20, 2),
    [100, 110, 127],
    [60, 61, 62, 63],
    [50, 60, 70, 72],
    range(30, 35),
    range(1, 14),
    [10] * 12,
    [3, 4, 5] * 6 + [6, 7] * 4,
]
# Games, with the power of two that they run to.
LISTED = {
    "0.6": 22,
    "0.014": 22,
    "0.034": 22,
    "0.161": 22,
    "0.167": 24,
    "0.106": 24,
    "grundy": 22,
    "0.007": 18,
    "0.06": 18,
}
UNLISTED = {
    "0.142": 21,
    "0.36": 22,
    "0.324": 23,
    "0.404": 21,
    "0.74": 20,
    "0.104": 24,
    "0.205": 23,
    "0.172": 20,
    "0.064": 18,
    "0.163": 17,
    "0.76": 17,
    "0.371": 17,
}
# No threshold was set with a look at these.
FRESH = {
    "0.125": 16,
    "0.162": 16,
    "0.204": 18,
    "0.245": 22,
    "0.362": 21,
    "0.414": 16,
    "0.024": 17,
    "0.334": 16,
    "0.564": 15,
    "0.774": 19,
}
MASKLESS = [(rules, power) for power in (18, 20) for rules in ("0.06", "0.163", "0.76")]
GAMES = {"octal": LISTED, "unlisted": UNLISTED, "fresh": FRESH}
KERNELS = os.environ.get("KERNELS", "avx512 avx2 ssse3 neon portable").split()


class Run(NamedTuple):
    seconds: float
    mib: float
    output: str


def run_once(command):
    """None if the command exits with 77, to say that it cannot do this job here."""
    done = subprocess.run([MEASURE, *map(str, command)], stdout=subprocess.PIPE, text=True)
    if done.returncode == 77:
        return None
    done.check_returncode()
    *output, seconds, kib = done.stdout.split()
    return Run(float(seconds), int(kib) / 1024, " ".join(output))


def measure(commands):
    """The median run of each command that can run here. They take turns, to share any drift."""
    rounds = [{name: run_once(command) for name, command in commands.items()} for _ in range(RUNS)]
    return {
        name: sorted(runs[name] for runs in rounds)[RUNS // 2]
        for name in commands
        if rounds[0][name]
    }


def yardstick(source, *compiler):
    if not (BASELINES / source).exists():
        print(f"There is no {source} in BASELINES, so there are no ratios to it.")
        return None
    program = Path(scratch) / Path(source).stem
    subprocess.run([*compiler, BASELINES / source, "-o", program], check=True)
    return program


def peer(**question):
    command = os.environ.get("PEER", "").format(**question)
    return {"peer": shlex.split(command)} if command else {}


def print_table(rows, ratios):
    """`rows` gives (label, runs); `ratios` lists (slow, fast) pairs of names of runs."""
    found = {}
    for label, runs in rows:
        cells = [f"{name} {run.seconds:.4g} s {run.mib:.0f} MiB" for name, run in runs.items()]
        for slow, fast in ratios:
            if slow in runs and fast in runs:
                found.setdefault((slow, fast), []).append(runs[slow].seconds / runs[fast].seconds)
                cells.append(f"{slow}/{fast} {found[slow, fast][-1]:.2f}")
        print(f"{label}: " + ", ".join(cells), flush=True)
    for (slow, fast), values in found.items():
        mean = statistics.geometric_mean(values)
        print(f"{slow}/{fast}: geometric mean {mean:.2f}, least {min(values):.2f}")


def search_rows():
    memo = yardstick("memo_search.cc", "c++", "-O2")
    for heaps in SHAPES:
        commands = {"libnim": [NIMBER, "solve", "--search", "--json", "--time-limit", 0, *heaps]}
        runs = measure(commands | ({"yardstick": [memo, *heaps]} if memo else {}))
        outcome = "win" if '"win"' in runs["libnim"].output else "loss"
        if memo and not runs["yardstick"].output.startswith(outcome):
            sys.exit(f"the outcomes differ on {heaps}")
        yield f"{list(heaps)} ({outcome})", runs


def value_row(rules, last, others):
    commands = {name: [VALUES, name, 1, rules, last] for name in KERNELS}
    for name in KERNELS if "RELEASE" in os.environ else ():
        program = Path(os.environ["RELEASE"], "tests/bench/values")
        commands["release-" + name] = [program, name, 1, rules, last]
    commands["two-threads"] = [VALUES, "best", 2, rules, last]
    runs = measure(commands | others)
    if len({run.output for name, run in runs.items() if name != "peer"}) > 1:
        sys.exit(f"the values of {rules} differ")
    return f"{rules} to {last}", {"best": next(iter(runs.values()))} | runs


def wasm_rows():
    """The page's build of the library, under Node. Its start is timed too."""
    here = Path(__file__).resolve().parent
    program = BUILT / "values.wasm"
    subprocess.run([here / "../../src/web/compile", here / "values.c", "-o", program], check=True)
    programs = {"wasm": program}
    if "RELEASE" in os.environ:
        programs["release"] = Path(os.environ["RELEASE"], "tests/bench/values.wasm")
    for rules, power in LISTED.items():
        question = ["best", 1, rules, 2**power - 1]
        commands = {
            name: ["node", "--no-warnings", here / "wasi.mjs", path, *question]
            for name, path in programs.items()
        }
        runs = measure(commands | {"native": [VALUES, *question]})
        if len({run.output for run in runs.values()}) > 1:
            sys.exit(f"the values of {rules} differ")
        yield f"{rules} to 2^{power}", runs


def print_serial_shares():
    for rules, power in LISTED.items():
        command = [BUILT / "serial", "best", 2, rules, 2**power - 1]
        share = statistics.median(float(run_once(command).output.split()[-1]) for _ in range(RUNS))
        print(f"{rules} to 2^{power}: serial {share:.3f}, at most {1 / share:.1f} times one core")


def octal_rows(games):
    rare = yardstick("rare_values.c", "cc", "-O3", "-march=native")
    for rules, power in games.items():
        last = 2**power - 1
        others = {"yardstick": [rare, rules, last]} if rare else {}
        yield value_row(rules, last, others | peer(rules=rules, last=last))


def growth_rows():
    for rules, last in (
        ("0.6", 2 * 10**6),
        ("grundy", 2 * 10**6),
        ("0.161", 5 * 10**6),
        ("0.106", 5 * 10**7),
    ):
        runs = measure(
            {
                name: [VALUES, "best", 1, rules, n]
                for name, n in (("once", last), ("tenfold", 10 * last))
            }
        )
        yield f"{rules} to {last}", runs


def quotient_rows():
    games = ("0.644", 7399), ("0.07", 30), ("0.07", 33), ("0.137", 32), ("4.7", 30), ("0.26", 50)
    for rules, last in games:
        commands = {"libnim": [NIMBER, "quotient", "-r", rules, "--to", last, "--json"]}
        runs = measure(commands | peer(rules=rules, last=last))
        order = json.loads(runs["libnim"].output)["order"]
        if "peer" in runs and runs["peer"].output.split()[-1] != str(order):
            sys.exit(f"the orders of {rules} differ")
        yield f"{rules} to {last} (order {order})", runs


def beside_release(asked):
    commands = {"libnim": [NIMBER, *asked]}
    if "RELEASE" in os.environ:
        commands["release"] = [Path(os.environ["RELEASE"], "src/cli/nimber"), *asked]
    return agreeing(commands)


def splitting_rows():
    for rules, heap in ("0.07", 90), ("0.07", 130), ("0.6", 110), ("kayles", 75), ("grundy", 130):
        asked = ["solve", "--search", "--misere", "--json", "--time-limit", 0, "-r", rules, heap]
        yield f"misere {rules}, heap {heap}", beside_release(asked)


def parts_rows():
    for rules in "0.F6", "0.17F", "0.2C":
        asked = ["values", "-r", rules, "--from", 20000, "--to", 20000, "--json"]
        yield f"{rules} to 20000", beside_release(asked)


def sieve_rows():
    for last in 4 * 10**7, 10**8:
        ours = [NIMBER, "losses", "-r", "take:squares", "--count", "--threads", 1, "--to", last]
        runs = measure(
            {"libnim": ours + ["--time-limit", 0], "plain": [BUILT / "plain_sieve", last]}
        )
        if runs["libnim"].output != runs["plain"].output:
            sys.exit(f"the counts up to {last} differ")
        yield f"take:squares to {last} ({runs['plain'].output} lose)", runs


def callback_rows():
    script = Path(__file__).with_name("memoized.py")
    for game in "kayles 3000", "wythoff 200 200", "squares 50000", "divide 1000000000 123456789":
        words = game.split()
        runs = measure({"libnim": [CALLBACKS, *words], "python": [sys.executable, script, *words]})
        if runs["libnim"].output != runs["python"].output:
            sys.exit(f"the values of {game} differ")
        yield game, runs


def agreeing(commands):
    runs = measure(commands)
    if len({run.output for run in runs.values()}) > 1:
        sys.exit(f"the answers of {commands} differ")
    return runs


def vector_rows():
    for game in ("wythoff", 2000), ("fixed", 4000), ("three", 1000):
        runs = agreeing(
            {"libnim": [BUILT / "vectors", *game], "plain": [BUILT / "plain_tables", *game]}
        )
        yield f"{game[0]} to {game[1]} ({runs['plain'].output})", runs


def lowering_rows():
    for game in "kayles 3000", "wythoff 300 300", "squares 200000", "knight 2000 2000":
        words = game.split()
        yield (
            game,
            agreeing({"libnim": [CALLBACKS, "lowering", *words], "hashing": [CALLBACKS, *words]}),
        )


def solving(threads, *question):
    return [
        NIMBER,
        "solve",
        "--value",
        "--json",
        "--time-limit",
        0,
        "--threads",
        threads,
        *question,
    ]


def board_rows():
    sizes = {
        "chomp": [(10, 10), (12, 12), (8, 20)],
        "cram": [(5, 7), (5, 8), (3, 14), (4, 11), (5, 9)],
    }
    for rows, columns in sizes[SECTION]:
        board = ["-r", SECTION, *([columns] * rows if SECTION == "chomp" else [rows, columns])]
        ours = {"libnim": solving(1, *board)}
        if SECTION == "cram":
            ours["two-threads"] = solving(2, *board)
        if SECTION == "cram" and rows * columns <= 35:
            ours["callback"] = [CALLBACKS, "cram", rows, columns]
        runs = measure(ours | peer(rows=rows, columns=columns))
        value = json.loads(runs["libnim"].output)["nim_value"]
        if (
            runs.get("two-threads", runs["libnim"]).output != runs["libnim"].output
            or ("callback" in runs and int(runs["callback"].output) != value)
            or ("peer" in runs and f"position: {value} " not in runs["peer"].output + " ")
        ):
            sys.exit(f"the answers for {rows} by {columns} differ")
        yield f"{rows} by {columns} (value {value})", runs


def graph_rows(listed):
    slow = listed is not graphs.TREES and yardstick("memo_graph.cc", "c++", "-O2", "-march=native")
    path = Path(scratch) / "edges.txt"
    for game, make, *sizes in listed:
        path.write_text("".join(f"{a} {b}\n" for a, b in make(*sizes)))
        question = "-r", f"{game}-kayles", "--no-counted", "--edges", path
        commands = {"libnim": solving(1, *question), "two-threads": solving(2, *question)}
        if slow:
            commands["yardstick"] = ["sh", "-c", f'exec "$0" {game} <"$1"', slow, path]
        runs = measure(commands)
        value = json.loads(runs["libnim"].output)["nim_value"]
        if runs["two-threads"].output != runs["libnim"].output or (
            slow and int(runs["yardstick"].output.split()[0]) != value
        ):
            sys.exit(f"the answers for {make.__name__} {sizes} differ")
        yield f"{game}, {make.__name__} {sizes} (value {value})", runs


def draw_rows():
    """Ten million random edges. One vertex in twenty is the source of none."""
    edges, asked = Path(scratch, "edges"), Path(scratch, "asked")
    for vertices in 10**5, 10**6, 4 * 10**6:
        below = random.Random(vertices).randrange
        with edges.open("w") as file:
            file.writelines(
                f"{below(vertices * 19 // 20)} {below(vertices)}\n" for _ in range(10**7)
            )
        with edges.open() as file:
            sources = [next(file).split()[0] for _ in range(100)]
        asked.write_text("\n".join(sources))
        solve = [
            NIMBER,
            "solve",
            "--draws",
            "--json",
            "--time-limit",
            0,
            "--edges",
            edges,
            "-f",
            asked,
        ]
        runs = measure(
            {
                "libnim": [*solve, "--remoteness"],
                "values": [*solve, "--value"],
                "plain": [BUILT / "plain_retrograde", edges, *sources],
            }
        )
        found = [json.loads(line)["remoteness"] for line in runs["libnim"].output.split()]
        if [str(-1 if moves is None else moves) for moves in found] != runs["plain"].output.split():
            sys.exit(f"the answers on {vertices} vertices differ")
        yield f"{vertices} vertices ({found.count(None)} of {len(found)} drawn)", runs


def ratios_to(slow):
    pairs = [(other, name) for name in KERNELS for other in (slow, "release-" + name)]
    return pairs + [("peer", "best"), ("peer", "two-threads"), ("best", "two-threads")]


with tempfile.TemporaryDirectory() as scratch:
    if SECTION == "search":
        print_table(search_rows(), [("yardstick", "libnim")])
    elif SECTION == "splitting":
        print_table(splitting_rows(), [("release", "libnim")])
    elif SECTION == "quotients":
        print_table(quotient_rows(), [("peer", "libnim")])
    elif SECTION == "subtraction":
        sets = ("take:squares", 10**7), ("take:primes", 10**6)
        print_table(
            (value_row(*game, {"plain": [BUILT / "plain_loop", *game]}) for game in sets),
            ratios_to("plain"),
        )
    elif SECTION == "parts":
        print_table(parts_rows(), [("release", "libnim")])
    elif SECTION == "sieve":
        print_table(sieve_rows(), [("plain", "libnim")])
    elif SECTION == "callbacks":
        print_table(callback_rows(), [("python", "libnim")])
    elif SECTION == "vectors":
        print_table(vector_rows(), [("plain", "libnim")])
    elif SECTION == "lowering":
        print_table(lowering_rows(), [("hashing", "libnim")])
    elif SECTION in ("chomp", "cram"):
        print_table(
            board_rows(), [("peer", "libnim"), ("peer", "callback"), ("libnim", "two-threads")]
        )
    elif SECTION in graphs.SECTIONS:
        ratios = [("yardstick", "libnim"), ("libnim", "two-threads")]
        print_table(graph_rows(graphs.SECTIONS[SECTION]), ratios)
    elif SECTION == "draws":
        print_table(draw_rows(), [("plain", "libnim"), ("plain", "values")])
    elif SECTION == "maskless":
        rows = (value_row(rules, 2**power - 1, {}) for rules, power in MASKLESS)
        print_table(rows, ratios_to("yardstick"))
    elif SECTION == "wasm":
        print_table(wasm_rows(), [("wasm", "native"), ("release", "wasm")])
    elif SECTION == "serial":
        print_serial_shares()
    elif SECTION == "growth":
        print_table(growth_rows(), [("tenfold", "once")])
    else:
        print_table(octal_rows(GAMES[SECTION]), ratios_to("yardstick"))
