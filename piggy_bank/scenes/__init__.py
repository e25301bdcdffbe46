"""The screens. Each reaches the others only through `Routes`."""
