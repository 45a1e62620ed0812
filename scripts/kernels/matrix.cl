// -mcpu=gfx90a:sramecc+
#include "opencl.h"

kernel void multiply(global float16 *c, global const float *a, global const float *b, uint depth) {
  float16 sum = c[GLOBAL_ID];
  for (uint k = 0; k < depth; k++)
    sum = __builtin_amdgcn_mfma_f32_16x16x1f32(a[k * 64 + LOCAL_ID], b[k * 64 + LOCAL_ID], sum, 0, 0, 0);
  c[GLOBAL_ID] = sum;
}
