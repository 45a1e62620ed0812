//! A library that matches text as LLVM's FileCheck does.
