"""One shipped problem, through the real program.

usage: problem_test.py JUDGE SLUG

CTest keeps the cores busy, and with one job the judge makes a checked build only where its verdict needs one.
"""

import sys

from desk import SOURCE, Desk, main

SLUG = sys.argv[2]


class ShippedProblem(Desk):
    def test_generated_inputs_alone_give_every_solution_its_verdict(self) -> None:
        self.judge("regress", SLUG, "--skip-written", "--strict", "-j", "1")

    def test_every_variant_passes_every_written_case(self) -> None:
        listed = self.line("list", SLUG)
        files = sorted(file for file in (SOURCE / "solutions" / SLUG).iterdir()
                       if file.suffix in (".cpp", ".py", ".java"))
        results = self.lines("submit", *files, "--problem", SLUG, "--size", "1", "-j", "1")
        self.assertEqual(len(results), sum(not name.startswith("brute_force/") for name in listed["variants"]))
        for result in results:
            self.assertEqual((result["verdict"], result["stages"][0]["cases"]), ("AC", listed["written_cases"]))

    def test_the_listed_generators_are_those_that_run(self) -> None:
        refusal = self.line("gen", SLUG, "--gen", "?" * 60, status=2)["message"]
        self.assertEqual(refusal.partition("; it has ")[2].split(", "), self.line("list", SLUG)["generators"])


if __name__ == "__main__":
    main(2)
