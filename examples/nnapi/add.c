/* An NNAPI program in C, which adds two vectors. */
#include <android/NeuralNetworks.h>
#include <stdio.h>
#include <stdlib.h>

static void check(int code) {
  if (code != ANEURALNETWORKS_NO_ERROR) exit(code);
}

int main(void) {
  const uint32_t size = 2;
  const ANeuralNetworksOperandType vector = {ANEURALNETWORKS_TENSOR_FLOAT32, 1, &size, 0, 0};
  const ANeuralNetworksOperandType integer = {ANEURALNETWORKS_INT32, 0, NULL, 0, 0};
  const int32_t activation = ANEURALNETWORKS_FUSED_NONE;
  const uint32_t inputs[] = {0, 1, 2};
  const uint32_t output = 3;
  const float a[] = {1, 2};
  const float b[] = {10, 20};
  float sum[2];

  ANeuralNetworksModel* model;
  check(ANeuralNetworksModel_create(&model));
  for (uint32_t index = 0; index <= output; ++index) {
    check(ANeuralNetworksModel_addOperand(model, index == 2 ? &integer : &vector));
  }
  check(ANeuralNetworksModel_setOperandValue(model, 2, &activation, sizeof activation));
  check(ANeuralNetworksModel_addOperation(model, ANEURALNETWORKS_ADD, 3, inputs, 1, &output));
  check(ANeuralNetworksModel_identifyInputsAndOutputs(model, 2, inputs, 1, &output));
  check(ANeuralNetworksModel_finish(model));

  ANeuralNetworksCompilation* compilation;
  check(ANeuralNetworksCompilation_create(model, &compilation));
  check(ANeuralNetworksCompilation_finish(compilation));

  ANeuralNetworksExecution* execution;
  check(ANeuralNetworksExecution_create(compilation, &execution));
  check(ANeuralNetworksExecution_setInput(execution, 0, NULL, a, sizeof a));
  check(ANeuralNetworksExecution_setInput(execution, 1, NULL, b, sizeof b));
  check(ANeuralNetworksExecution_setOutput(execution, 0, NULL, sum, sizeof sum));
  check(ANeuralNetworksExecution_compute(execution));
  printf("%g %g\n", sum[0], sum[1]);

  ANeuralNetworksExecution_free(execution);
  ANeuralNetworksCompilation_free(compilation);
  ANeuralNetworksModel_free(model);
  return 0;
}
