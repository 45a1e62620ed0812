// -mcpu=gfx1010
#include "opencl.h"

kernel void histogram(global uint *bins, global const ushort *samples, uint count) {
  local uint mine[256];
  mine[LOCAL_ID] = 0;
  BARRIER();
  for (uint i = GLOBAL_ID; i < count; i += 4096) __atomic_fetch_add(&mine[samples[i] >> 8], 1, __ATOMIC_RELAXED);
  BARRIER();
  __atomic_fetch_add(&bins[LOCAL_ID], mine[LOCAL_ID], __ATOMIC_RELAXED);
}
