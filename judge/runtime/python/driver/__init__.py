"""What runs in the solution's process. To start quickly it imports little, and `typing` only for mypy."""
