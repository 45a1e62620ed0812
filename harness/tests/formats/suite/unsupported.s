// REQUIRES: nothing
// RUN: true
