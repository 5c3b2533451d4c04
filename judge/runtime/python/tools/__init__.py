"""What the judge runs on a solution without running the solution."""
