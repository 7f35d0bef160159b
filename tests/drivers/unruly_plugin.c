/* A plug-in in C for float32 ADD of equal shapes. When the first element of its input is 13, it
 * misbehaves as `--driver-option misbehave=NAME` says. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "nnconform/plugin.h"

static char misbehaviour[32];
static int provoked;
static const void* activation;
static const void* second_input;

static int will(const char* name) { return provoked && strcmp(misbehaviour, name) == 0; }

static void hang(void) {
  for (;;) pause();
}

static nnc_status prepare(const nnc_model* model, void** prepared, nnc_message* message) {
  const nnc_graph* graph = model->graphs;
  *prepared = NULL;
  provoked = 0;
  if (graph->operation_count == 1 && strcmp(graph->operations->op, "ADD") == 0 &&
      graph->input_count == 2 && graph->operands[graph->inputs[0]].type == NNC_TENSOR_FLOAT32) {
    activation = graph->operands[2].data;
    return NNC_OK;
  }
  snprintf(message->text, sizeof message->text, "only float32 ADD");
  return NNC_UNSUPPORTED;
}

static nnc_status execute(void* prepared, const nnc_request* request, nnc_message* message) {
  const float* a = request->inputs[0].data;
  const float* b = request->inputs[1].data;
  float* sum = request->outputs->data;
  (void)prepared;
  for (size_t i = 0; i < request->inputs->size / sizeof *sum; ++i) sum[i] = a[i] + b[i];

  provoked = a[0] == 13;
  second_input = b;
  if (will("writes_input")) memset((void*)second_input, 1, 1);
  if (will("writes_constant")) memset((void*)activation, 1, 1);
  if (will("print") || will("abort")) printf("chatter \x01 from the engine\n");
  if (will("abort")) abort();
  if (will("exit")) exit(0);
  if ((will("abort_leaving_child") || will("hang_with_child")) && fork() == 0) hang();
  if (will("abort_leaving_child")) abort();
  if (will("hang") || will("hang_with_child")) hang();
  while (will("flood")) fputs("flood\n", stderr);
  snprintf(message->text, sizeof message->text, "unlucky");
  return will("error") ? NNC_ERROR : NNC_OK;
}

static void release(void* prepared) {
  (void)prepared;
  if (will("abort_in_release")) abort();
  if (will("writes_input_in_release")) memset((void*)second_input, 1, 1);
}

void nnc_driver_lower(const nnc_model* model, char* text, size_t size) {
  snprintf(text, size, "one loop for %s", model->graphs->operations->op);
}

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  static const nnc_driver driver = {.abi_version = NNC_ABI_VERSION,
                                    .name = "unruly",
                                    .version = "1",
                                    .feature_level = 8,
                                    .prepare = prepare,
                                    .execute = execute,
                                    .release = release};
  puts("printed while loading");
  if (option_count > 0 && strcmp(options->key, "misbehave") != 0) {
    snprintf(message->text, sizeof message->text, "unknown option %s", options->key);
    return NULL;
  }
  snprintf(misbehaviour, sizeof misbehaviour, "%s", option_count > 0 ? options->value : "");
  return &driver;
}
