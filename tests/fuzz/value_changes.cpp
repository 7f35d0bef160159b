#include <algorithm>

#include "tests/fuzz/changes.h"
#include "tests/fuzz/extremes.h"
#include "validator/frame.h"
#include "validator/registry.h"

namespace nnconform::contract {
namespace {

bool has_elements(const Site& site) {
  return site.data != nullptr && !site.data->empty() && !is_text(site.operand->type);
}

bool same_type(const Site& a, const Site& b) { return a.operand->type == b.operand->type; }

// Gives each operand the scale and the zero point that its operation demands.
void follow_required_quantization(Model& model) {
  for (int index = 0; index < std::ssize(model.graphs); ++index) {
    Graph& graph = model.graphs[index];
    const Scope scope(model, index);
    for (const Operation& operation : graph.operations) {
      const auto signature = exact_signature(*find_op(model, operation), graph, operation);
      if (!signature) continue;
      const Frame frame(scope, *signature);
      signature->for_each_operand([&](int slot, int position) {
        Operand& operand = graph.operands[position];
        if (operand.scale == 0) return;
        if (const expr::Real scale = frame.required_scale(slot); scale.known) {
          operand.scale = scale.value;
        }
        if (const expr::Int zero = frame.required_zero_point(slot);
            zero.known && is_scaled(operand.type)) {
          operand.zero_point = static_cast<int32_t>(zero.value);
        }
      });
    }
  }
}

}  // namespace

void set_elements(Case& test, Random& random) {
  const auto same_data = [](const Site& a, const Site& b) {
    return same_type(a, b) && *a.data == *b.data;
  };
  const std::vector<Site> sites = pick_sites(test, random, has_elements, same_data);
  if (sites.empty()) return;
  const OperandType type = sites.front().operand->type;
  std::vector<double> values = unpack(type, *sites.front().data);
  const int64_t place = random.between(0, std::ssize(values) - 1);
  const double value = extreme_element(type, values[place], random);
  switch (random.between(0, 4)) {
    case 0: std::ranges::fill(values, value); break;
    case 1:
      for (double& each : values) {
        if (one_in(2, random)) each = extreme_element(type, each, random);
      }
      break;
    default: values[place] = value;
  }
  for (const Site& site : sites) *site.data = pack(type, values);
}

// Unlike single values, this keeps corners in order and regions within their strides.
void multiply_elements(Case& test, Random& random) {
  const std::vector<Site> sites = pick_sites(test, random, has_elements, same_type);
  if (sites.empty()) return;
  const OperandType type = sites.front().operand->type;
  const double factor = extreme_element(type, 1, random);
  for (const Site& site : sites) {
    std::vector<double> values = unpack(type, *site.data);
    for (double& value : values) value *= factor;
    *site.data = pack(type, values);
  }
}

void change_scale(Case& test, Random& random) {
  const auto has_scale = [](const Site& site) {
    return site.operand->scale > 0 || site.operand->channel_quant;
  };
  const std::vector<Site> sites = pick_sites(test, random, has_scale, same_type);
  if (sites.empty()) return;
  const float scale = extreme_scale(1, random);
  for (const Site& site : sites) {
    if (!site.operand->channel_quant) {
      site.operand->scale = scale;
      continue;
    }
    for (float& each : site.operand->channel_quant->scales) {
      if (one_in(2, random)) each = extreme_scale(each, random);
    }
  }
  follow_required_quantization(test.model);
}

void change_zero_point(Case& test, Random& random) {
  const auto has_zero_point = [](const Site& site) {
    return info(site.operand->type).domain == Domain::Asymmetric;
  };
  const bool lowest = one_in(2, random);
  for (const Site& site : pick_sites(test, random, has_zero_point, same_type)) {
    const Range range = stored_range(site.operand->type);
    site.operand->zero_point = static_cast<int32_t>(lowest ? range.lowest : range.highest);
  }
  follow_required_quantization(test.model);
}

void change_type(Case& test, Random& random) {
  const auto is_plain = [](OperandType type) {
    return !is_text(type) && type != OperandType::Subgraph &&
           type != OperandType::TensorQuant8PerChannel;
  };
  const auto type = static_cast<OperandType>(random.between(0, std::ssize(kTypes) - 1));
  const auto can_change = [&](const Site& site) {
    const OperandType old = site.operand->type;
    return is_plain(type) && is_plain(old) && info(old).tensor == info(type).tensor;
  };
  for (const auto& [operand, data, extents] : pick_sites(test, random, can_change, same_type)) {
    if (data != nullptr) *data = pack(type, unpack(operand->type, *data));
    operand->type = type;
    operand->scale = is_scaled(type) ? 1 : 0;
    operand->zero_point = 0;
  }
}

}  // namespace nnconform::contract
