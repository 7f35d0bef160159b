/* A plug-in for one operation of ONNX: Reshape on int64, with a constant shape. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nnconform/plugin.h"

typedef struct {
  const nnc_operand* shape;
  int64_t allow_zero;
} reshape;

static nnc_status prepare(const nnc_model* model, void** prepared, nnc_message* message) {
  const nnc_graph* graph = &model->graphs[0];
  const nnc_operation* op = graph->operations;
  if (graph->operation_count != 1 || strcmp(op->op, "Reshape") != 0 ||
      nnc_details_of(model, graph, op)->domain[0] != 0 || graph->input_count != 1 ||
      graph->output_count != 1 || op->inputs[0] != graph->inputs[0] ||
      graph->operands[op->inputs[0]].type != NNC_TENSOR_INT64 ||
      graph->operands[op->inputs[1]].lifetime != NNC_LIFETIME_CONSTANT ||
      graph->operands[op->inputs[1]].extents[0] > NNC_MAX_OUTPUT_RANK) {
    snprintf(message->text, sizeof message->text, "only a single Reshape of an int64 input");
    return NNC_UNSUPPORTED;
  }
  reshape* plan = malloc(sizeof *plan);
  if (plan == NULL) return NNC_ERROR;
  plan->shape = &graph->operands[op->inputs[1]];
  plan->allow_zero = nnc_int_or(nnc_find_attribute(model, graph, op, "allowzero"), 0);
  *prepared = plan;
  return NNC_OK;
}

static nnc_status execute(void* prepared, const nnc_request* request, nnc_message* message) {
  const reshape* plan = prepared;
  const int64_t* wanted = plan->shape->data;
  const nnc_input* input = &request->inputs[0];
  nnc_output* output = &request->outputs[0];
  (void)message;

  /* The rest stands for the call into your engine. */
  int64_t known = 1;
  output->rank = (int32_t)plan->shape->extents[0];
  for (int32_t axis = 0; axis < output->rank; ++axis) {
    const int copied = wanted[axis] == 0 && !plan->allow_zero;
    output->extents[axis] = copied ? input->extents[axis] : wanted[axis];
    if (wanted[axis] != -1) known *= output->extents[axis];
  }
  for (int32_t axis = 0; axis < output->rank; ++axis) {
    if (wanted[axis] == -1) output->extents[axis] = (int64_t)(input->size / sizeof *wanted) / known;
  }
  if (output->capacity < input->size) return NNC_INSUFFICIENT;
  if (input->size > 0) memcpy(output->data, input->data, input->size);
  return NNC_OK;
}

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  static const char* const op_sets[] = {"onnx", NULL};
  static const nnc_driver driver = {.abi_version = NNC_ABI_VERSION,
                                    .name = "reshape-in-c",
                                    .version = "1.0",
                                    .feature_level = 8,
                                    .prepare = prepare,
                                    .execute = execute,
                                    .release = free,
                                    .op_sets = op_sets};
  if (option_count > 0) {
    snprintf(message->text, sizeof message->text, "there is no option '%s'", options[0].key);
    return NULL;
  }
  return &driver;
}
