"""Make the packages that families install: `python -m tools.packaging linux|windows|macos`."""
