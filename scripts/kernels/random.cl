// -mcpu=gfx1250
#include "opencl.h"

constant ulong salts[4] = {0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89};

__attribute__((noinline)) static ulong mix(ulong x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  return (x ^ x >> 27) * 0x94d049bb133111eb + salts[x & 3];
}

kernel void uniform(global float *out, ulong seed, ulong range) {
  out[GLOBAL_ID] = (float)(mix(seed + GLOBAL_ID) % range) / range;
}
