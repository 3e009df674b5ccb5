"""The table of results."""

from dataclasses import dataclass


@dataclass
class Row:
    work: str
    measured: str
    compared: str = ""


def figure(value: float, unit: str) -> str:
    return f"{value:,.{1 if value < 20 else 0}f} {unit}"


def beside(work: str, ours: float, theirs: float, unit: str, rival: str) -> Row:
    return Row(work, figure(ours, unit), f"{ours / theirs:.2f}× {rival} ({figure(theirs, unit)})")


def table(rows: list[Row]) -> str:
    lines = ["| Work | Sortie | Compared |", "|---|---|---|"]
    lines += [f"| {row.work} | {row.measured} | {row.compared} |" for row in rows]
    return "\n".join(lines)
