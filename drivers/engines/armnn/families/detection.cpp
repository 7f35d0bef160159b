// DETECTION_POSTPROCESSING.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

armnn::DetectionPostProcessDescriptor detection_descriptor_of(const Operation& op) {
  if (op.input(0).extents()[0] != 1) op.input(0).refuse("has several batches; Arm NN takes one");
  if (op.flag(13)) op.input(13).refuse("counts the background in the labels; Arm NN never does");
  armnn::DetectionPostProcessDescriptor descriptor;
  descriptor.m_NumClasses = op.input(0).extents()[2] - 1;  // Without the background.
  descriptor.m_ScaleY = op.input(3).as_float();
  descriptor.m_ScaleX = op.input(4).as_float();
  descriptor.m_ScaleH = op.input(5).as_float();
  descriptor.m_ScaleW = op.input(6).as_float();
  descriptor.m_UseRegularNms = op.flag(7);
  descriptor.m_MaxDetections = op.input(8).as_int();
  if (descriptor.m_UseRegularNms) {
    descriptor.m_DetectionsPerClass = op.input(10).as_int();
  } else {
    descriptor.m_MaxClassesPerDetection = op.input(9).as_int();
  }
  descriptor.m_NmsScoreThreshold = op.input(11).as_float();
  descriptor.m_NmsIouThreshold = op.input(12).as_float();
  return descriptor;
}

// NNAPI ignores what follows the first four numbers of a box. Arm NN takes just those.
Value read_box_deltas(Network& net, const Operand& operand) {
  Value deltas = net.read(operand);
  const Extents extents = operand.extents();
  if (extents[2] == 4) return deltas;
  return sliced(net, deltas, {0, 0, 0}, with_extents(info_of(deltas), {extents[0], extents[1], 4}));
}

armnn::TensorInfo float32_info_of(const Operand& operand) {
  return {shape_of(operand.extents()), armnn::DataType::Float32};
}

void detection_postprocessing(Network& net, const Operation& op) {
  const armnn::DetectionPostProcessDescriptor descriptor = detection_descriptor_of(op);
  const armnn::ConstTensor anchors = constant_of(op.input(2));
  Value class_scores = net.read(op.input(0));
  Value deltas = read_box_deltas(net, op.input(1));
  const armnn::TensorInfo scores = info_of(op.output(0));
  const armnn::TensorInfo boxes = info_of(op.output(1));
  const armnn::TensorInfo labels = float32_info_of(op.output(2));
  const armnn::TensorInfo count = float32_info_of(op.output(3));
  net.require(&Support::IsDetectionPostProcessSupported, info_of(deltas), info_of(class_scores),
              anchors.GetInfo(), boxes, labels, scores, count, descriptor);
  const std::vector<Value> results =
      Network::connect(net.layers().AddDetectionPostProcessLayer(descriptor, anchors),
                       {deltas, class_scores}, {boxes, labels, scores, count});
  net.define(op.output(0), results[2]);
  net.define(op.output(1), results[0]);
  net.define_int_as_float(op.output(2), results[1]);
  net.define_int_as_float(op.output(3), results[3]);
}

}  // namespace

Translations detection_translations() {
  return {{"DETECTION_POSTPROCESSING", detection_postprocessing}};
}

}  // namespace nnconform::engines::arm
