// -mcpu=gfx1030 -mwavefrontsize64 -ffunction-sections -g
#include "opencl.h"

__attribute__((visibility("default"))) int elsewhere(int);
global int calls_made;

__attribute__((noinline)) int steps(int n) {
  calls_made++;
  return n <= 1 ? elsewhere(n) : steps(n % 2 ? 3 * n + 1 : n / 2) * 3 + steps(n - 2);
}

kernel void count_steps(global int *numbers) { numbers[GLOBAL_ID] = steps(numbers[GLOBAL_ID]); }
