/* The interface of an nnconform driver plug-in: a shared library that exports nnc_driver_open.
 * The host calls it from one thread, unless it sets `concurrent`. It may print freely.
 * docs/how-to/write-a-driver.md has the rules. */
#ifndef NNCONFORM_PLUGIN_H
#define NNCONFORM_PLUGIN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, readability-*, google-*, misc-*): this is C. */

#define NNC_ABI_VERSION 3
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

/* The types that NNAPI lacks. A list has rank 1. Each string has a NUL after it. An element
 * narrower than a byte is in the low bits of a byte of its own, whose other bits are 0. */
enum {
  NNC_INT64 = 16,
  NNC_FLOAT64 = 17,
  NNC_BFLOAT16 = 18,
  NNC_STRING = 19,
  NNC_LIST_INT64 = 20,
  NNC_LIST_FLOAT32 = 21,
  NNC_LIST_STRING = 22,
  NNC_TENSOR_FLOAT64 = 23,
  NNC_TENSOR_BFLOAT16 = 24,
  NNC_TENSOR_FLOAT8E4M3FN = 25,
  NNC_TENSOR_FLOAT8E4M3FNUZ = 26,
  NNC_TENSOR_FLOAT8E5M2 = 27,
  NNC_TENSOR_FLOAT8E5M2FNUZ = 28,
  NNC_TENSOR_FLOAT8E8M0 = 29,
  NNC_TENSOR_FLOAT6E2M3 = 30,
  NNC_TENSOR_FLOAT6E3M2 = 31,
  NNC_TENSOR_FLOAT4E2M1 = 32,
  NNC_TENSOR_INT64 = 33,
  NNC_TENSOR_INT16 = 34,
  NNC_TENSOR_INT8 = 35,
  NNC_TENSOR_INT4 = 36,
  NNC_TENSOR_INT2 = 37,
  NNC_TENSOR_UINT64 = 38,
  NNC_TENSOR_UINT32 = 39,
  NNC_TENSOR_UINT16 = 40,
  NNC_TENSOR_UINT8 = 41,
  NNC_TENSOR_UINT4 = 42,
  NNC_TENSOR_UINT2 = 43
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
  int32_t rank; /* 0 for a scalar, and for a tensor with no axes. */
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

typedef struct nnc_attribute {
  const char* name;
  int32_t operand; /* A constant or a subgraph. */
} nnc_attribute;

/* The rest of an operation, which nnc_details_of finds. */
typedef struct nnc_details {
  size_t attribute_count;
  const nnc_attribute* attributes; /* One that is left at its default may be missing. */
  size_t capture_count;
  const int32_t* captures; /* Each of its subgraphs gets these operands as its last inputs. */
  int32_t version;         /* Of the op set or the domain. 0 stands for the newest. */
  const char* domain;      /* "" for the op set's own operations. */
} nnc_details;

typedef struct nnc_model {
  size_t graph_count;
  const nnc_graph* graphs; /* The main graph comes first. */
  int32_t relaxed;         /* float32 may be computed as float16. */

  const char* op_set;                /* "nnapi" or "onnx". */
  const nnc_details* const* details; /* By graph, then by operation. */
  const void* onnx_file;             /* Of an ONNX model, if the driver sets `onnx_file`. */
  size_t onnx_file_size;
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

  /* The op sets that it is sent, with NULL after the last. If it names none, it gets only what
   * NNAPI can say: NNAPI's types, and operations with no details. */
  const char* const* op_sets;
  int32_t onnx_file;     /* If not 0, an ONNX model comes with the bytes of its .onnx file. */
  int32_t declines_late; /* If not 0, a model's first execute may return NNC_UNSUPPORTED. */

  int32_t two_models; /* If not 0, prepare may be called while another model is prepared. */
} nnc_driver;

/* Called once, with the values of --driver-option. Returns NULL if the driver cannot start. */
__attribute__((visibility("default"))) const nnc_driver* nnc_driver_open(const nnc_option* options,
                                                                         size_t option_count,
                                                                         nnc_message* message);

/* Optional. After a failure, the host asks what the engine is given in place of the model, and
 * reports show the answer. Write at most `size` bytes of text, with a NUL, and run no engine. */
__attribute__((visibility("default"))) void nnc_driver_lower(const nnc_model* model, char* text,
                                                             size_t size);

/* In these, `graph` points into the model's graphs, and `operation` into that graph's. */
static inline const nnc_details* nnc_details_of(const nnc_model* model, const nnc_graph* graph,
                                                const nnc_operation* operation) {
  return &model->details[graph - model->graphs][operation - graph->operations];
}

/* NULL if the operation has no such attribute. */
static inline const nnc_operand* nnc_find_attribute(const nnc_model* model, const nnc_graph* graph,
                                                    const nnc_operation* operation,
                                                    const char* name) {
  const nnc_details* details = nnc_details_of(model, graph, operation);
  for (size_t i = 0; i < details->attribute_count; ++i) {
    const int32_t index = details->attributes[i].operand;
    if (strcmp(details->attributes[i].name, name) != 0) continue;
    if (index >= 0 && (size_t)index < graph->operand_count) return &graph->operands[index];
  }
  return NULL;
}

/* Copies the one element of a constant. Returns 0 if the operand is NULL, or not that. */
static inline int nnc_read_scalar(const nnc_operand* operand, int32_t type, void* value,
                                  size_t size) {
  if (operand == NULL || operand->type != type || operand->size != size) return 0;
  memcpy(value, operand->data, size);
  return 1;
}

/* These give `otherwise` for NULL, and for an operand of another kind. */
static inline int64_t nnc_int_or(const nnc_operand* operand, int64_t otherwise) {
  int32_t narrow = 0;
  uint32_t natural = 0;
  uint8_t flag = 0;
  if (nnc_read_scalar(operand, NNC_INT32, &narrow, sizeof narrow)) return narrow;
  if (nnc_read_scalar(operand, NNC_UINT32, &natural, sizeof natural)) return natural;
  if (nnc_read_scalar(operand, NNC_BOOL, &flag, sizeof flag)) return flag != 0;
  nnc_read_scalar(operand, NNC_INT64, &otherwise, sizeof otherwise);
  return otherwise;
}

static inline double nnc_float_or(const nnc_operand* operand, double otherwise) {
  float narrow = 0;
  if (nnc_read_scalar(operand, NNC_FLOAT32, &narrow, sizeof narrow)) return narrow;
  nnc_read_scalar(operand, NNC_FLOAT64, &otherwise, sizeof otherwise);
  return otherwise;
}

static inline const char* nnc_string_or(const nnc_operand* operand, const char* otherwise) {
  if (operand == NULL || operand->type != NNC_STRING || operand->size == 0) return otherwise;
  const char* text = (const char*)operand->data;
  return text[operand->size - 1] == 0 ? text : otherwise;
}

/* NOLINTEND(modernize-*, readability-*, google-*, misc-*) */

#ifdef __cplusplus
}
#endif

#endif
