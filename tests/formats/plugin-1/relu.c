/* A plug-in for one operation: RELU on float32. */
#include <stdio.h>
#include <string.h>

#include "nnconform/plugin.h"

/* Decides from the model whether the engine can run it. */
static nnc_status prepare(const nnc_model* model, void** prepared, nnc_message* message) {
  const nnc_graph* graph = &model->graphs[0];
  if (graph->operation_count != 1 || strcmp(graph->operations[0].op, "RELU") != 0 ||
      graph->input_count != 1 || graph->output_count != 1 ||
      graph->operations[0].inputs[0] != graph->inputs[0] ||
      graph->operands[graph->inputs[0]].type != NNC_TENSOR_FLOAT32) {
    snprintf(message->text, sizeof message->text, "only a single RELU of a float32 input");
    return NNC_UNSUPPORTED;
  }
  *prepared = NULL; /* A real engine keeps its compiled model here. */
  return NNC_OK;
}

static nnc_status execute(void* prepared, const nnc_request* request, nnc_message* message) {
  const nnc_input* input = &request->inputs[0];
  nnc_output* output = &request->outputs[0];
  (void)prepared;

  /* The model may leave the output's shape unknown, so the driver reports it. */
  output->rank = input->rank;
  for (int32_t axis = 0; axis < input->rank; ++axis) output->extents[axis] = input->extents[axis];
  if (output->capacity < input->size) {
    snprintf(message->text, sizeof message->text, "the output needs %zu bytes", input->size);
    return NNC_INSUFFICIENT;
  }

  /* This loop stands for the call into your engine. */
  const float* x = input->data;
  float* y = output->data;
  for (size_t i = 0; i < input->size / sizeof *x; ++i) y[i] = x[i] < 0 ? 0 : x[i];
  return NNC_OK;
}

static void release(void* prepared) { (void)prepared; }

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  static const nnc_driver driver = {.abi_version = NNC_ABI_VERSION,
                                    .name = "relu-in-c",
                                    .version = "1.0",
                                    .feature_level = 8,
                                    .prepare = prepare,
                                    .execute = execute,
                                    .release = release};
  if (option_count > 0) {
    snprintf(message->text, sizeof message->text, "there is no option '%s'", options[0].key);
    return NULL;
  }
  return &driver;
}
