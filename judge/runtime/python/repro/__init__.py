"""What tools/standalone.py copies into a reproduction, beside parts of the driver."""
