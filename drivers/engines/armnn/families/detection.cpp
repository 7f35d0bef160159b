// DETECTION_POSTPROCESSING.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

armnn::DetectionPostProcessDescriptor detection_descriptor_of(const Operation& op) {
  armnn::DetectionPostProcessDescriptor descriptor;
  descriptor.m_NumClasses = op.input("scores").extents()[2] - 1;  // Without the background.
  descriptor.m_ScaleY = op.real("divisor_y");
  descriptor.m_ScaleX = op.real("divisor_x");
  descriptor.m_ScaleH = op.real("divisor_height");
  descriptor.m_ScaleW = op.real("divisor_width");
  descriptor.m_UseRegularNms = op.flag("regular");
  descriptor.m_MaxDetections = op.integer("max_detections");
  if (descriptor.m_UseRegularNms) {
    descriptor.m_DetectionsPerClass = op.integer("detections_per_class");
  } else {
    descriptor.m_MaxClassesPerDetection = op.integer("classes_per_detection");
  }
  descriptor.m_NmsScoreThreshold = op.real("score_threshold");
  descriptor.m_NmsIouThreshold = op.real("iou_threshold");
  return descriptor;
}

// The first `columns` numbers for each anchor of one batch.
Value read_batch(Network& net, const Operand& operand, uint32_t batch, uint32_t columns) {
  Value whole = net.read(operand);
  const Extents part = {1, operand.extents()[1], columns};
  if (part == operand.extents()) return whole;
  return sliced(net, whole, {batch, 0, 0}, with_extents(info_of(whole), part));
}

// The outputs as Arm NN has them: boxes, labels, scores and count, with no integers.
std::vector<armnn::TensorInfo> detection_infos_of(const Operation& op) {
  std::vector infos = {info_of(op.output("kept_boxes")), info_of(op.output("kept_labels")),
                       info_of(op.output("kept_scores")), info_of(op.output("counts"))};
  infos[1].SetDataType(armnn::DataType::Float32);
  infos[3].SetDataType(armnn::DataType::Float32);
  return infos;
}

std::vector<Value> detect_in_batch(Network& net, const Operation& op, uint32_t batch) {
  const armnn::DetectionPostProcessDescriptor descriptor = detection_descriptor_of(op);
  const armnn::ConstTensor anchors = constant_of(op.input("anchors"));
  Value scores = read_batch(net, op.input("scores"), batch, op.input("scores").extents()[2]);
  // NNAPI ignores what follows the first four numbers of a box.
  Value deltas = read_batch(net, op.input("deltas"), batch, 4);
  std::vector<armnn::TensorInfo> outputs = detection_infos_of(op);
  for (armnn::TensorInfo& output : outputs) output.GetShape()[0] = 1;
  net.require(&Support::IsDetectionPostProcessSupported, info_of(deltas), info_of(scores),
              anchors.GetInfo(), outputs[0], outputs[1], outputs[2], outputs[3], descriptor);
  return net.connect(net.layers().AddDetectionPostProcessLayer(descriptor, anchors),
                     {deltas, scores}, outputs);
}

// Arm NN's labels start at the first class after the background.
Value counting_background(Network& net, Value labels) {
  const float one = 1;
  const armnn::TensorInfo info({1, 1}, armnn::DataType::Float32);
  return added(net, labels, net.add_constant(const_tensor(info, &one)));
}

// Arm NN's layer takes one batch, so each has a layer of its own.
void detection_postprocessing(Network& net, const Operation& op) {
  const std::vector<armnn::TensorInfo> outputs = detection_infos_of(op);
  std::vector<std::vector<Value>> parts(outputs.size());
  for (uint32_t batch = 0; batch < op.input("scores").extents()[0]; ++batch) {
    const std::vector<Value> results = detect_in_batch(net, op, batch);
    for (size_t i = 0; i < parts.size(); ++i) parts[i].push_back(results[i]);
  }
  const auto joined = [&](size_t i) { return concatenated(net, parts[i], 0, outputs[i]); };
  net.define(op.output("kept_boxes"), joined(0));
  Value labels = joined(1);
  net.define_int_as_float(op.output("kept_labels"), op.flag("background_in_labels")
                                                        ? counting_background(net, labels)
                                                        : labels);
  net.define(op.output("kept_scores"), joined(2));
  net.define_int_as_float(op.output("counts"), joined(3));
}

}  // namespace

Translations detection_translations() {
  return {{"DETECTION_POSTPROCESSING", detection_postprocessing}};
}

}  // namespace nnconform::engines::arm
