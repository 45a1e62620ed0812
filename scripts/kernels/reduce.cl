// -mcpu=gfx900 -g
#include "opencl.h"

kernel void reduce(global float *out, global const float *in) {
  local float partial[256];
  partial[LOCAL_ID] = in[GLOBAL_ID];
  for (uint width = 128; width > 0; width /= 2) {
    BARRIER();
    if (LOCAL_ID < width) partial[LOCAL_ID] += partial[LOCAL_ID + width];
  }
  if (LOCAL_ID == 0) out[GROUP_ID] = partial[0];
}
