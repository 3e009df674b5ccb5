"""Runs sortie-benchmarks, and sets its counters beside their targets."""

import json
import subprocess
import sys
from pathlib import Path

from rows import Row, at_most, figure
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
                            f"{median:.1f} ms, {slow:.1f} ms", "4 ms, 16 ms", median <= 4 and slow <= 16))
    return rows + [
        at_most("An edit or its undo until drawn, large", worst(results, "edit/large", "median_ms"), 16, "ms"),
        at_most("The same among 4,000 triggers", worst(results, "edit/triggers", "median_ms"), 16, "ms"),
        at_most("F5 to the first frame, largest mission", results["f5"]["median_ms"], 50, "ms"),
    ]


def play_rows(results: Results, game_speeds: list[dict[str, str]]) -> list[Row]:
    rows: list[Row] = []
    for game in game_speeds:
        name = Path(game["file"]).name
        ours, wanted = frames_a_second(results[f"headless/{name}"]), 5 * int(game["frames_per_cpu_second"])
        rows.append(Row(f"Headless play of {name}", figure(ours, "frames/s"),
                        figure(wanted, "frames/s (5× the game)"), ours >= wanted))
    seek = results["seek"]
    sweeps = frames_a_second(results["sweeps"]) / STARCRAFT_FRAMES_A_SECOND
    fight = frames_a_second(results["fight"]) / STARCRAFT_FRAMES_A_SECOND
    return rows + [
        at_most(f"Slowest seek in {seek['frames'] / 900:.0f} minutes of the largest mission", seek["max_ms"], 100, "ms"),
        at_most("Its history", seek["heap_mib"], 200, "MiB"),
        at_most("All checks on the largest mission", results["checks"]["median_ms"], 20, "ms"),
        Row("StarCraft map with most triggers, a sweep every 2 frames", f"{sweeps:,.0f}× real time", "100×", sweeps >= 100),
        Row("A StarCraft fight of 1,600 units", f"{fight:,.0f}× real time", "10×", fight >= 10),
    ]


def scaling_rows(results: Results) -> list[Row]:
    rows: list[Row] = []
    for what in ("objects", "triggers", "regions", "frames"):
        time, memory = (results[f"scale/{what}/10"][name] / results[f"scale/{what}/1"][name]
                        for name in ("median_ms", "heap_mib"))
        rows.append(Row(f"Ten times the {what}: time, memory", f"{time:.1f}×, {memory:.1f}×", "12×, 12×",
                        max(time, memory) <= 12))
    return rows


def in_process_rows(bench: Bench) -> list[Row]:
    game_speeds = bench.table("oracle/speed.tsv")
    results = run_benchmarks(bench, [bench.shared / "corpus/red-alert" / game["file"] for game in game_speeds])
    return editor_rows(results) + play_rows(results, game_speeds) + scaling_rows(results)
