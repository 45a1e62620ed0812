// -mcpu=gfx803
#include "opencl.h"

kernel void saxpy(global float *y, global const float *x, float a, uint n) {
  for (uint i = GLOBAL_ID; i < n; i += 65536) y[i] += a * x[i];
}

kernel void divide(global uint *out, global const uint *in, uint by) { out[GLOBAL_ID] = in[GLOBAL_ID] / by; }
