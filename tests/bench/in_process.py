"""Runs sortie-benchmarks, and makes rows of its counters."""

import json
import subprocess
import sys
from pathlib import Path

from rows import Row, beside, figure
from whole_programs import Bench, fresh_environment

Counters = dict[str, float]
Results = dict[str, Counters]

STARCRAFT_FRAMES_A_SECOND = 1000 / 42


def run_some(bench: Bench, timed_missions: list[Path], *flags: str) -> Results:
    subprocess.run([bench.programs / "sortie-benchmarks", "--benchmark_out=inside.json", *flags, bench.largest_mission,
                    bench.file_with_most("starcraft", "triggers"), "large.sortie.yaml", *timed_missions],
                   check=True, env=fresh_environment(), stdout=sys.stderr)
    results = json.loads(Path("inside.json").read_text())["benchmarks"]
    if failed := [result["name"] for result in results if result.get("error_occurred")]:
        sys.exit(f"These benchmarks failed: {', '.join(failed)}")
    return {result["name"].split("/iterations")[0]: result for result in results
            if result.get("aggregate_name", "median") == "median"}


def run_benchmarks(bench: Bench, timed_missions: list[Path]) -> Results:
    # The two sizes of a ratio take turns, so that a change in the machine's speed falls on both.
    return (run_some(bench, timed_missions, "--benchmark_filter=-^scale/")
            | run_some(bench, timed_missions, "--benchmark_filter=^scale/", "--benchmark_repetitions=5",
                       "--benchmark_enable_random_interleaving=true"))


def worst(results: Results, group: str, counter: str) -> float:
    return max(counters[counter] for name, counters in results.items() if name.startswith(group))


def frames_a_second(counters: Counters) -> float:
    return 1000 * counters["frames"] / counters["median_ms"]


def editor_rows(results: Results) -> list[Row]:
    rows: list[Row] = []
    activities = {"panning": "panning", "panning-grid": "panning, with the grid,", "painting": "painting",
                  "playing": "playing"}
    for activity, doing in activities.items():
        for key, title in (("mission", "the largest mission"), ("large", "large")):
            median, slow = (worst(results, f"repaint/{activity}/{key}", name) for name in ("median_ms", "p99_ms"))
            rows.append(Row(f"Repaint while {doing} {title}: median, 99th percentile",
                            f"{median:.1f} ms, {slow:.1f} ms"))
    return rows + [
        Row("An edit or its undo until drawn, large", figure(worst(results, "edit/large", "median_ms"), "ms")),
        Row("The same among 4,000 triggers", figure(worst(results, "edit/triggers", "median_ms"), "ms")),
        Row("F5 to the first frame, largest mission", figure(results["f5"]["median_ms"], "ms")),
    ]


def play_rows(results: Results, game_speeds: list[dict[str, str]]) -> list[Row]:
    rows: list[Row] = []
    for game in game_speeds:
        name = Path(game["file"]).name
        rows.append(beside(f"Headless play of {name}", frames_a_second(results[f"headless/{name}"]),
                           int(game["frames_per_cpu_second"]), "frames/s", "the game"))
    seek = results["seek"]
    sweeps = frames_a_second(results["sweeps"]) / STARCRAFT_FRAMES_A_SECOND
    fight = frames_a_second(results["fight"]) / STARCRAFT_FRAMES_A_SECOND
    return rows + [
        Row(f"Slowest seek in {seek['frames'] / 900:.0f} minutes of the largest mission", figure(seek["max_ms"], "ms")),
        Row("Its history", figure(seek["heap_mib"], "MiB")),
        Row("All checks on the largest mission", figure(results["checks"]["median_ms"], "ms")),
        Row("StarCraft map with most triggers, a sweep every 2 frames", f"{sweeps:,.0f}× real time"),
        Row("A StarCraft fight of 1,600 units", f"{fight:,.0f}× real time"),
    ]


def scaling_rows(results: Results) -> list[Row]:
    rows: list[Row] = []
    for what in ("objects", "triggers", "regions", "frames"):
        time, memory = (results[f"scale/{what}/10"][name] / results[f"scale/{what}/1"][name]
                        for name in ("median_ms", "heap_mib"))
        rows.append(Row(f"Ten times the {what}: time, memory", f"{time:.1f}×, {memory:.1f}×"))
    return rows


def in_process_rows(bench: Bench) -> list[Row]:
    game_speeds = bench.table("oracle/speed.tsv")
    results = run_benchmarks(bench, [bench.shared / "corpus/red-alert" / game["file"] for game in game_speeds])
    return editor_rows(results) + play_rows(results, game_speeds) + scaling_rows(results)
