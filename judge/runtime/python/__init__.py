"""What the judge needs to read, run and reproduce Python solutions."""
