// -mcpu=gfx12-generic -O0
#include "opencl.h"

kernel void sort(global long *rows, uint length) {
  long row[64];
  for (uint i = 0; i < length; i++) {
    long next = rows[GLOBAL_ID * 64 + i];
    uint j = i;
    for (; j > 0 && row[j - 1] > next; j--) row[j] = row[j - 1];
    row[j] = next;
  }
  for (uint i = 0; i < length; i++) rows[GLOBAL_ID * 64 + i] = row[i];
}
