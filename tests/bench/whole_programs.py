"""Times Sortie's programs beside Tiled's, on the same maps, in the current folder."""

import csv
import json
import mmap
import os
import shlex
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from rows import Row, at_most

Command = list[str | Path]

# A virtual machine's speed wavers from second to second, so short programs run for several.
SHORT_RUNS = 60

# Tiled's defaults, except that it asks no server for news or updates.
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"


def fresh_environment() -> dict[str, str]:
    """No settings from the user or from an earlier run."""
    home = Path(tempfile.mkdtemp(dir=Path.cwd()))
    (home / "mapeditor.org").mkdir()
    (home / "mapeditor.org/tiled.conf").write_text(TILED_SETTINGS)
    folders = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "TMPDIR")
    return os.environ | {name: str(home) for name in folders} | {
        "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


class Bench:
    """The programs and their inputs."""

    def __init__(self, programs: Path, shared: Path, processor_time: bool) -> None:
        self.programs = programs
        self.shared = shared
        self.processor_time = processor_time
        self.sortie = programs / "sortie"
        self.largest_mission = self.file_with_most("red-alert", "objects")
        subprocess.run([sys.executable, shared / "bench/tiled-maps.py"], check=True)
        for size in ("small", "large"):
            subprocess.run([self.sortie, "convert", f"{size}.tmx", f"{size}.sortie.yaml"], check=True)

    def table(self, path: str) -> list[dict[str, str]]:
        with (self.shared / path).open() as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def file_with_most(self, game: str, column: str) -> Path:
        rows = [row for row in self.table(f"corpus/{game}/expected.tsv") if row[column].isdigit()]
        return self.shared / "corpus" / game / max(rows, key=lambda row: int(row[column]))["file"]

    def milliseconds(self, command: Command, runs: int) -> float:
        subprocess.run(["hyperfine", "--shell=none", "--style=none", f"--runs={runs}", "--export-json=times.json",
                        shlex.join(map(str, command))], check=True, env=fresh_environment(), stdout=sys.stderr)
        result = json.loads(Path("times.json").read_text())["results"][0]
        return 1000 * (result["user"] + result["system"] if self.processor_time else result["median"])


def peak_mebibytes(command: Command) -> float:
    subprocess.run(["time", "--format=%M", "--output=peak.txt", *command], check=True, env=fresh_environment())
    return int(Path("peak.txt").read_text()) / 1024


def resave_rows(bench: Bench) -> list[Row]:
    def sortie(size: str) -> Command:
        return [bench.sortie, "convert", f"{size}.sortie.yaml", "out.sortie.yaml"]

    def as_tmx(size: str) -> Command:
        return [bench.sortie, "convert", f"{size}.tmx", "ours.tmx"]

    def tiled(size: str) -> Command:
        return ["tiled", "--export-map", f"{size}.tmx", "out.tmx"]

    small = bench.milliseconds(tiled("small"), SHORT_RUNS)
    mission = bench.milliseconds([bench.sortie, "convert", bench.largest_mission, "out.ini"], SHORT_RUNS)
    large = bench.milliseconds(tiled("large"), 9)
    return [
        at_most("Open and save the small TMX", bench.milliseconds(as_tmx("small"), SHORT_RUNS), small / 2, "ms", "half of Tiled"),
        at_most("Open and save the large TMX", bench.milliseconds(as_tmx("large"), 9), large / 2, "ms", "half of Tiled"),
        at_most("Open and re-save the largest mission", mission, small, "ms", "Tiled, small"),
        at_most("Open and re-save small", bench.milliseconds(sortie("small"), SHORT_RUNS), small, "ms", "Tiled"),
        at_most("Open and re-save large", bench.milliseconds(sortie("large"), 3),
                2 * large, "ms", "2× Tiled"),
        at_most("The same, peak memory", peak_mebibytes(sortie("large")),
                2 * peak_mebibytes(tiled("large")), "MiB", "2× Tiled"),
    ]


def render_rows(bench: Bench) -> list[Row]:
    rows = []
    for size, pixels, runs in (("small", "24", SHORT_RUNS), ("large", "4", 3)):
        ours = bench.milliseconds([bench.sortie, "render", f"{size}.sortie.yaml", "out.bmp", "--scale", pixels], runs)
        theirs = bench.milliseconds(["tmxrasterizer", "--tilesize", pixels, f"{size}.tmx", "out.bmp"], runs)
        rows.append(at_most(f"Render {size} to BMP, {pixels} pixels a cell", ours, theirs, "ms", "tmxrasterizer"))
    return rows


class Screen:
    """A display of its own, whose pixels can be read."""

    WIDTH, HEIGHT = 1920, 1080

    def __enter__(self) -> "Screen":
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", ".",
             "-screen", "0", f"{self.WIDTH}x{self.HEIGHT}x24"], stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().strip()
        with open("Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def yellow_samples(self) -> int:
        """Both maps have yellow tiles, and neither editor shows much yellow of its own."""
        start = len(self.pixels) - 4 * self.WIDTH * self.HEIGHT
        samples = (struct.unpack_from("BBB", self.pixels, start + 4 * (y * self.WIDTH + x))
                   for y in range(0, self.HEIGHT, 23) for x in range(0, self.WIDTH, 23))
        return sum(red > 190 and 160 < green < 210 and blue < 80 for blue, green, red in samples)


def processor_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def launch_milliseconds(bench: Bench, screen: Screen, command: Command) -> float:
    # Tiled's labels hide its map, so there the tileset counts, which it shows no later.
    enough = 4 if command[0] == "tiled" else 20
    while screen.yellow_samples() > 0:
        time.sleep(0.01)
    environment = fresh_environment() | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": screen.display}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as editor:
        try:
            while screen.yellow_samples() < enough:
                if editor.poll() is not None or time.perf_counter() - start > 300:
                    sys.exit(f"{command[0]} drew no map.")
                time.sleep(0.01)
            return 1000 * (processor_seconds(editor.pid) if bench.processor_time else time.perf_counter() - start)
        finally:
            editor.kill()


def launch_rows(bench: Bench) -> list[Row]:
    rows = []
    with Screen() as screen:
        def median(command: Command, runs: int) -> float:
            return statistics.median(launch_milliseconds(bench, screen, command) for _ in range(runs))

        for size, share, source, runs in (("small", 1, "Tiled", 5), ("large", 0.5, "half of Tiled", 3)):
            ours = median([bench.programs / "sortie-editor", f"{size}.sortie.yaml"], runs)
            theirs = median(["tiled", "--new-instance", f"{size}.tmx"], runs)
            rows.append(at_most(f"Launch to a drawn map, {size}", ours, share * theirs, "ms", source))
    return rows
