// -mcpu=gfx1100
#include "opencl.h"

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

__attribute__((reqd_work_group_size(256, 1, 1)))
kernel void blur(global half4 *out, global const half4 *in, constant half *weights, uint pitch) {
  half4 sum = 0;
#pragma unroll
  for (int tap = 0; tap < 25; tap++) sum += in[GLOBAL_ID + tap / 5 * pitch + tap % 5] * weights[tap];
  out[GLOBAL_ID] = sum;
}
