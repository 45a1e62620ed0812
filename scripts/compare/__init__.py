"""What the comparisons with LLVM's tools share."""
