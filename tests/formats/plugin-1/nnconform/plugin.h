/* The interface of an nnconform driver plug-in: a shared library that exports nnc_driver_open.
 * The host calls it from one thread, unless it sets `concurrent`. It may print freely.
 * docs/drivers.md has the rules. */
#ifndef NNCONFORM_PLUGIN_H
#define NNCONFORM_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */

#define NNC_ABI_VERSION 1
#define NNC_UNKNOWN (-1) /* A rank or an extent. An extent of 0 is an empty tensor. */
#define NNC_MAX_OUTPUT_RANK 32
#define NNC_MESSAGE_SIZE 1024

/* NNAPI's operand codes. */
enum {
  NNC_FLOAT32 = 0,
  NNC_INT32 = 1,
  NNC_UINT32 = 2,
  NNC_TENSOR_FLOAT32 = 3,
  NNC_TENSOR_INT32 = 4,
  NNC_TENSOR_QUANT8_ASYMM = 5,
  NNC_BOOL = 6,
  NNC_TENSOR_QUANT16_SYMM = 7,
  NNC_TENSOR_FLOAT16 = 8,
  NNC_TENSOR_BOOL8 = 9,
  NNC_FLOAT16 = 10,
  NNC_TENSOR_QUANT8_SYMM_PER_CHANNEL = 11,
  NNC_TENSOR_QUANT16_ASYMM = 12,
  NNC_TENSOR_QUANT8_SYMM = 13,
  NNC_TENSOR_QUANT8_ASYMM_SIGNED = 14,
  NNC_SUBGRAPH = 15
};

enum {
  NNC_LIFETIME_TEMPORARY = 0,
  NNC_LIFETIME_INPUT = 1,
  NNC_LIFETIME_OUTPUT = 2,
  NNC_LIFETIME_CONSTANT = 3,
  NNC_LIFETIME_OMITTED = 4,
  NNC_LIFETIME_SUBGRAPH = 5
};

typedef enum nnc_status {
  NNC_OK = 0,
  NNC_UNSUPPORTED = 1, /* The engine cannot express the model or, in execute, an empty input. */
  NNC_ERROR = 2,       /* The model or the inputs are refused, or the engine failed. */
  NNC_INSUFFICIENT = 3 /* From execute: an output buffer is too small. */
} nnc_status;

typedef struct nnc_operand {
  int32_t type;
  int32_t lifetime;
  int32_t rank; /* 0 for a scalar. */
  const int64_t* extents;
  float scale;
  int32_t zero_point;
  int32_t channel_dim;
  size_t channel_count;
  const float* channel_scales; /* NULL unless it has per-channel parameters. */
  const void* data;            /* Of a constant. */
  size_t size;                 /* In bytes. */
  int32_t graph;               /* Of a subgraph reference. */
} nnc_operand;

typedef struct nnc_operation {
  const char* op; /* Such as "CONV_2D". */
  size_t input_count;
  const int32_t* inputs;
  size_t output_count;
  const int32_t* outputs;
} nnc_operation;

typedef struct nnc_graph {
  size_t operand_count;
  const nnc_operand* operands;
  size_t operation_count;
  const nnc_operation* operations; /* In running order. */
  size_t input_count;
  const int32_t* inputs;
  size_t output_count;
  const int32_t* outputs;
} nnc_graph;

typedef struct nnc_model {
  size_t graph_count;
  const nnc_graph* graphs; /* The main graph comes first. */
  int32_t relaxed;         /* float32 may be computed as float16. */
} nnc_model;

typedef struct nnc_input {
  int32_t absent; /* An optional operand that this execution leaves out. */
  int32_t rank;
  const int64_t* extents;
  const void* data;
  size_t size;
} nnc_input;

typedef struct nnc_output {
  void* data;
  size_t capacity; /* In bytes. */
  /* These start as the model declares them. The driver fills in whatever is NNC_UNKNOWN. */
  int32_t rank;
  int64_t extents[NNC_MAX_OUTPUT_RANK];
} nnc_output;

typedef struct nnc_request {
  size_t input_count;
  const nnc_input* inputs;
  size_t output_count;
  nnc_output* outputs;
  uint64_t loop_timeout_ms;
} nnc_request;

/* Says why a call did not return NNC_OK. */
typedef struct nnc_message {
  char text[NNC_MESSAGE_SIZE];
} nnc_message;

typedef struct nnc_option {
  const char* key;
  const char* value;
} nnc_option;

typedef struct nnc_driver {
  uint32_t abi_version; /* NNC_ABI_VERSION */
  const char* name;
  const char* version;
  int32_t feature_level; /* 1 to 8. Cases that need more are not sent. */
  int32_t validates;     /* If 0, the driver is sent valid models only. */

  /* The model stays alive until release, which is called only if prepare returned NNC_OK. */
  nnc_status (*prepare)(const nnc_model* model, void** prepared, nnc_message* message);
  nnc_status (*execute)(void* prepared, const nnc_request* request, nnc_message* message);
  void (*release)(void* prepared);

  int32_t concurrent; /* If not 0, two threads may execute one prepared model at once. */
} nnc_driver;

/* Called once, with the values of --driver-option. Returns NULL if the driver cannot start. */
__attribute__((visibility("default"))) const nnc_driver* nnc_driver_open(const nnc_option* options,
                                                                         size_t option_count,
                                                                         nnc_message* message);

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
