"""What users stored with the released judge, and the scripts that they wrote for it, keep working.

usage: released_test.py JUDGE
"""

import json
import re
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

from transcript import FIXTURES, Step, read_scenarios, replay, run

JUDGE = Path(sys.argv[1]).absolute()


def fields(*names: str) -> tuple[str, ...]:
    return tuple(f".{name}" for name in names)


# Sentences, measurements, and whatever follows from generating or shrinking. These keep their type and, outside a
# failure, do not become zero or empty. Every other field keeps its value.
FREE = fields("message", "remarks", "notes", "origin", "covers", "again", "saved_to", "slowest", "shrunk_from", "case",
              "cases", "compared", "peak_kib", "timings", "growth", "search", "failure.input", "failure.expected",
              "failure.actual", "preceded_by", "compiler", "sanitizers", "addr2line", "landlock", "seccomp", "cache",
              "workspace", "shipped")
# Measurements, which are written without a fraction when they have none.
REAL = fields("max_ms", "ms", "seconds", "median_ms", "low_ms", "high_ms", "exponent")
# These appear only after some measurements.
OCCASIONAL = fields("stack_kib", "found.peak_kib")
# These may gain entries at their end.
GROWING = fields("stages")
# A remark that said nothing. Where it was the only one, `remarks` no longer applies.
WITHDRAWN_REMARKS = ["assumed by default: 1 <= calls; state other ranges with --where"]


def differences(released: object, now: object, path: str, free: bool = False) -> Iterator[str]:
    """Fields may be added, but never changed or dropped."""
    free = free or path.endswith(FREE)
    if path.endswith(REAL) and type(now) in (int, float):
        return
    if path.endswith(GROWING) and isinstance(released, list) and isinstance(now, list):
        now = now[: len(released)]
    if type(now) is not type(released):
        yield f"{path} was {released!r}, and is now of another type: {now!r}"
    elif isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key in now:
                yield from differences(value, now[key], f"{path}.{key}", free)
            elif not f"{path}.{key}".endswith(OCCASIONAL) and value != WITHDRAWN_REMARKS:
                yield f"{path}.{key} is missing"
    elif isinstance(released, list) and isinstance(now, list) and path.endswith(".generators"):
        yield from (f"{path} lacks {name!r}" for name in released if name not in now)
    elif isinstance(released, list) and isinstance(now, list) and (len(released) == len(now) or (free and now)):
        for index, (old, new) in enumerate(zip(released, now)):
            yield from differences(old, new, f"{path}[{index}]", free)
    elif now != released and not (free and (now or ".failure." in path)):
        yield f"{path} was {released!r}, and is now {now!r}"


def parsed(step: Step) -> list[object]:
    return [json.loads(line) if line.startswith("{") else line for line in step.lines]


def flags_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![^\s,])--?[a-z][-a-z]*", text))


def declared_flags(help_text: str) -> set[str]:
    return flags_in(" ".join(re.findall(r"^ {1,8}(-\S+(?: --\S+)?)", help_text, re.MULTILINE)))


class Released(unittest.TestCase):
    def test_every_command_answers_as_it_did(self) -> None:
        for title, steps in read_scenarios().items():
            for released, now in zip(steps, replay(steps, JUDGE), strict=True):
                with self.subTest(title, command=released.command):
                    self.assertEqual(now.status, released.status, now.text() + now.errors)
                    found = "\n".join(differences(parsed(released), parsed(now), "lines"))
                    self.assertFalse(found, now.text() + now.errors)

    def test_every_released_flag_is_offered_and_was_replayed(self) -> None:
        commands = [step.command for steps in read_scenarios().values() for step in steps if step.status != 2]
        pages = sorted((FIXTURES / "help").iterdir())
        self.assertEqual(len(pages), 10)
        for page in pages:
            with self.subTest(page.stem):
                released = declared_flags(page.read_text(encoding="utf-8"))
                self.assertIn("--json", released)
                for flag in ("-h", "--help"):
                    shown = run(f"judge {page.stem} {flag}", FIXTURES, JUDGE)
                    self.assertEqual(shown.status, 0)
                    self.assertEqual(released - declared_flags("\n".join(shown.lines)), set())
                replayed = flags_in(" ".join(one for one in commands if one.startswith(f"judge {page.stem} ")))
                self.assertEqual(released - replayed - {"-h", "--help", "--jobs"}, set())

    def test_the_comparison_allows_additions_and_nothing_else(self) -> None:
        released = {"verdict": "WA", "ok": False, "cases": 3, "ms": 0.5, "outputs": [1], "timings": [{"size": 1}],
                    "generators": ["a"]}
        allowed = {"added": 1, "cases": 4, "ms": 2, "timings": [{"size": 2}, {"size": 3}], "generators": ["b", "a"]}
        self.assertEqual(list(differences(released, released | allowed, "line")), [])
        changes: list[dict[str, object]] = [{"verdict": "AC"}, {"ok": 0}, {"cases": 3.0}, {"cases": 0},
                                            {"ms": "0.5"}, {"outputs": [1, 1]}, {"timings": []}, {"timings": [{}]},
                                            {"generators": ["b"]}]
        for change in changes:
            self.assertEqual(len(list(differences(released, released | change, "line"))), 1, change)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
