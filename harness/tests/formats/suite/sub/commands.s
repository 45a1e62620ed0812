// RUN: my-shell -c 'kill -ABRT $$' | FileCheck %s
// RUN: false
// RUN: not %assemble -mcpu=gfx900 %s
// RUN: echo hello | FileCheck %s
// CHECK: goodbye
