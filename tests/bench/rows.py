"""The table of results."""

from dataclasses import dataclass


@dataclass
class Row:
    work: str
    measured: str
    target: str
    met: bool


def figure(value: float, unit: str) -> str:
    return f"{value:,.{1 if value < 20 else 0}f} {unit}"


def at_most(work: str, value: float, limit: float, unit: str, source: str = "") -> Row:
    return Row(work, figure(value, unit), figure(limit, unit) + (f" ({source})" if source else ""), value <= limit)


def table(rows: list[Row]) -> str:
    verdicts = {True: "yes", False: "**no**"}
    lines = ["| Work | Sortie | Target | Met |", "|---|---|---|---|"]
    lines += [f"| {row.work} | {row.measured} | {row.target} | {verdicts[row.met]} |" for row in rows]
    return "\n".join(lines)
