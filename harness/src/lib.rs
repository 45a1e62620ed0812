//! A conformance harness for AMD GPU assembly tests.
