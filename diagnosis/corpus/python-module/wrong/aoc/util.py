from pathlib import Path

INPUTS = Path(__file__).parent.parent / "inputs"


def read_lines(day):
    return (INPUTS / f"{day:02}.txt").read_text().splitlines()


def neighbours(r, c):
    return [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
