"""A seeded comparison of `amdlit mc` with llvm-mc. Run it as `python3 -m scripts.compare`."""
