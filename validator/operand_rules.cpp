#include "validator/operand_rules.h"

#include <cmath>

#include "model/limits.h"
#include "validator/general_rules.h"
#include "validator/place.h"

namespace nnconform {
namespace {

bool is_valid_scale(float scale) { return std::isfinite(scale) && scale > 0; }

std::string typed_place(const Model& model, int graph, int index) {
  const OperandType type = model.graphs[graph].operands[index].type;
  const std::string_view name = model.op_set->type_name(type);
  return fmt::format("{} ({})", operand_place(graph, index), name.empty() ? info(type).name : name);
}

// Half of all operands are such, and they break no rule.
bool is_plain_parameter(const Operand& operand) {
  const TypeInfo& type = info(operand.type);
  return operand.lifetime == Lifetime::Constant && !type.tensor && type.domain <= Domain::Bool &&
         operand.shape && operand.shape->empty() && operand.data.size() == type.bytes &&
         operand.scale == 0 && operand.zero_point == 0 && !operand.channel_quant;
}

class OperandRules {
 public:
  OperandRules(const Model& model, int graph, int index, Diagnostics& diagnostics)
      : model_(model),
        set_(*model.op_set),
        graph_(graph),
        index_(index),
        operand_(model.graphs[graph].operands[index]),
        type_(info(operand_.type)),
        diagnostics_(diagnostics) {}

  void check() {
    if (set_.type_name(operand_.type).empty()) {
      return refuse("operand.type", "{} has no such type", set_.title);
    }
    check_shape();
    check_scale();
    check_zero_point();
    check_channels();
    check_reference();
  }

 private:
  template <class... Args>
  [[gnu::cold, gnu::noinline]] void refuse(GeneralRuleId rule, fmt::format_string<Args...> cause,
                                           Args&&... args) {
    diagnostics_.push_back(
        rule.broken(fmt::format("{}: {}", typed_place(model_, graph_, index_),
                                fmt::format(cause, std::forward<Args>(args)...))));
  }

  void check_shape() {
    if (operand_.shape) {
      const Extents& extents = *operand_.shape;
      if (!type_.tensor && !extents.empty()) {
        return refuse("operand.scalar-shape", "shape is {}, but a scalar has none",
                      to_string(extents));
      }
      if (type_.list && extents.size() != 1) {
        return refuse("operand.extents", "shape is {}, but a list has one extent",
                      to_string(extents));
      }
      const auto is_negative = [](int64_t n) { return n < kUnknownExtent; };
      if (std::any_of(extents.begin(), extents.end(), is_negative) ||
          (set_.zero_is_unknown && type_.tensor && !type_.list &&
           (extents.empty() || element_count(extents) == 0))) {
        return refuse(
            "operand.extents", "shape is {}, must have {}", to_string(extents),
            set_.zero_is_unknown ? "extents, each positive or unknown" : "no negative extent");
      }
      if (type_.tensor) check_operand_size(model_, graph_, index_, extents, diagnostics_);
    }
    if (operand_.lifetime != Lifetime::Constant) return;
    if (!fully_known(operand_.shape)) {
      refuse("operand.constant-shape", "the rank and extents of a constant must be known");
    } else if (is_text(operand_.type)) {
      if (const auto held = std::ssize(unpack_strings(operand_.data));
          held != element_count(*operand_.shape)) {
        refuse("operand.constant-length", "the constant holds {} strings, must hold {}", held,
               element_count(*operand_.shape));
      }
    } else if (const int64_t wanted = byte_size(operand_.type, *operand_.shape);
               wanted != std::ssize(operand_.data)) {
      refuse("operand.constant-length", "the constant holds {} bytes, must hold {} for shape {}",
             operand_.data.size(), wanted, to_string(*operand_.shape));
    }
  }

  void check_scale() {
    const float scale = operand_.scale;
    if (is_scaled(operand_.type)) {
      if (!is_valid_scale(scale)) refuse("operand.scale", "scale is {}, must be above 0", scale);
    } else if (operand_.type == OperandType::TensorInt32) {
      if (scale != 0 && !is_valid_scale(scale)) {
        refuse("operand.scale", "scale is {}, must be 0 or above", scale);
      }
    } else if (scale != 0) {
      refuse("operand.scale", "scale is {}, must be 0", scale);
    }
  }

  void check_zero_point() {
    const int32_t zero = operand_.zero_point;
    if (zero == 0) return;
    if (type_.domain != Domain::Asymmetric) {
      refuse("operand.zero-point", "zero point is {}, must be 0", zero);
    } else if (const auto [lowest, highest] = stored_range(operand_.type);
               zero < lowest || zero > highest) {
      refuse("operand.zero-point", "zero point is {}, must be from {} to {}", zero, lowest,
             highest);
    }
  }

  void check_channels() {
    if ((type_.domain == Domain::PerChannel) != operand_.channel_quant.has_value()) {
      return refuse("operand.channel-quant", "this type must {} per-channel scales",
                    operand_.channel_quant ? "not have" : "have");
    }
    if (!operand_.channel_quant) return;
    const auto& [dim, scales] = *operand_.channel_quant;
    if (!operand_.shape || dim < 0 || dim >= std::ssize(*operand_.shape) ||
        (*operand_.shape)[dim] == kUnknownExtent) {
      refuse("operand.channel-dim", "channel dimension is {}, must be an axis of known extent",
             dim);
    } else if (std::ssize(scales) != (*operand_.shape)[dim]) {
      refuse("operand.channel-count", "has {} scales, must have {}, one a channel", scales.size(),
             (*operand_.shape)[dim]);
    }
    const auto bad = std::find_if_not(scales.begin(), scales.end(), is_valid_scale);
    if (bad != scales.end()) {
      refuse("operand.channel-scale", "scale of channel {} is {}, must be above 0",
             bad - scales.begin(), *bad);
    }
  }

  void check_reference() {
    const bool refers = operand_.lifetime == Lifetime::Subgraph;
    if (refers != (operand_.type == OperandType::Subgraph)) {
      refuse("operand.subgraph", "the type SUBGRAPH and the lifetime 'subgraph' go together");
    } else if (refers && (operand_.graph < 1 || operand_.graph >= std::ssize(model_.graphs))) {
      refuse("operand.subgraph-index",
             "refers to graph {}, must be one of the {} after the main graph", operand_.graph,
             model_.graphs.size() - 1);
    }
  }

  const Model& model_;
  const OpSet& set_;
  int graph_;
  int index_;
  const Operand& operand_;
  const TypeInfo& type_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_operands(const Model& model, int graph, Diagnostics& diagnostics) {
  const std::vector<Operand>& operands = model.graphs[graph].operands;
  for (int index = 0; index < std::ssize(operands); ++index) {
    if (!is_plain_parameter(operands[index]) ||
        model.op_set->type_name(operands[index].type).empty())
      OperandRules(model, graph, index, diagnostics).check();
  }
}

void check_operand_size(const Model& model, int graph, int index, const Extents& extents,
                        Diagnostics& diagnostics) {
  const int64_t most_bytes = model.op_set->max_operand_bytes;
  if (std::ssize(extents) > kMaxRank) {
    refuse(diagnostics, "limit.rank",
           fmt::format("{}: rank is {}, and the limit is {}", typed_place(model, graph, index),
                       extents.size(), kMaxRank));
  } else if (byte_size(model.graphs[graph].operands[index].type, extents) > most_bytes) {
    refuse(diagnostics, "operand.size",
           fmt::format("{}: shape {} takes more than {} bytes", typed_place(model, graph, index),
                       to_string(extents), most_bytes));
  }
}

}  // namespace nnconform
