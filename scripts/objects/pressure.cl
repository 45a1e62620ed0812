// Keeps some 300 values alive, so that a GPU with more than 256 VGPRs has to switch banks.
typedef float wide __attribute__((ext_vector_type(16)));

__attribute__((reqd_work_group_size(32, 1, 1)))
kernel void pressure(global volatile wide *data, local volatile wide *shared, int rounds) {
  int id = __builtin_amdgcn_workitem_id_x();
  wide values[19];
#pragma unroll
  for (int i = 0; i < 19; i++)
    values[i] = data[id + 32 * i];
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < 19; i++)
      values[i] = values[i] * 1.25f + values[(i + 7) % 19];
    shared[id] = values[18];
  }
#pragma unroll
  for (int i = 0; i < 19; i++)
    data[id + 32 * i] = values[i];
}
