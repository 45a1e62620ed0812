// -mcpu=gfx942 -mllvm -amdgpu-kernarg-preload-count=4
#include "opencl.h"

kernel void gravity(global double4 *pull, global const double4 *bodies, uint count) {
  double4 self = bodies[GLOBAL_ID], sum = 0;
  for (uint i = 0; i < count; i++) {
    double4 d = bodies[i] - self;
    double square = d.x * d.x + d.y * d.y + d.z * d.z + 1e-9;
    sum += d * (bodies[i].w / (square * __builtin_sqrt(square)));
  }
  pull[GLOBAL_ID] = sum;
}
