__attribute__((noinline)) float square(float x) { return x * x; }

kernel void scale(global float *values, int count) {
#pragma nounroll
  for (int i = 0; i < count; i++)
    values[i] = square(values[i]);
}
