#include "suite/sample/sampler.h"

#include <cmath>
#include <list>

#include "model/floats.h"
#include "model/layout.h"
#include "model/quantization.h"
#include "suite/common/case_edit.h"
#include "suite/common/spec_lines.h"
#include "suite/common/unsettled.h"
#include "suite/sample/chooser.h"
#include "suite/sample/data.h"
#include "suite/sample/rejections.h"
#include "validator/operation_rules.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

using Target = Draw::Target;
using Values = std::vector<double>;
using Numbers = std::vector<Wide>;

constexpr float kUndrawn = NAN;

bool can_have_scale(OperandType type) {
  return is_quantized(type) || type == OperandType::TensorInt32;
}

// The slots that a recipe's operation lists: inputs, attributes and outputs.
std::vector<int> listed_slots(const Recipe& recipe) {
  const OpTable& table = recipe.table();
  const Form& form = table.forms[recipe.form];
  const int version = table.version_at(recipe.version).value();
  std::vector<int> slots(form.inputs.begin(), form.inputs.end());
  for (int slot = 0; slot < std::ssize(table.slots); ++slot) {
    const Slot& spec = table.slots[slot];
    if (!spec.attribute.empty() && spec.versions.contain(version)) slots.push_back(slot);
  }
  slots.insert(slots.end(), form.outputs.begin(), form.outputs.end());
  return slots;
}

// A model whose operands have their types and nothing else.
Case skeleton(const Recipe& recipe, const std::map<int, int>& counts) {
  const OpTable& table = recipe.table();
  Case test{.model = {{Graph()}, recipe.relaxed, table.op_set, recipe.float32_as},
            .op = std::string(table.name)};
  test.origin = spec_line(*recipe.sampling->table);
  Operation operation{
      .op = test.op, .version = recipe.version, .domain = std::string(table.domain)};
  for (const int slot : listed_slots(recipe)) {
    const Slot& spec = table.slots[slot];
    const OperandType type = *table.rows[recipe.row].columns[spec.column].type;
    Operand operand{type, info(type).tensor ? Shape() : Extents{},
                    spec.output ? Lifetime::Output : Lifetime::Input};
    operand.scale = can_have_scale(type) ? kUndrawn : 0;
    if (info(type).domain == Domain::PerChannel) operand.channel_quant.emplace();
    for (int member = 0; member < (counts.contains(slot) ? counts.at(slot) : 1); ++member) {
      (spec.output ? operation.outputs : operation.inputs).push_back(add_operand(test, operand));
    }
    if (!spec.attribute.empty()) operation.attributes.emplace_back(spec.attribute);
  }
  test.graph().operations = {std::move(operation)};
  return test;
}

// Whether the spec's draw for that aspect of the operand is needless.
bool replaces(const Given& given, Target target) {
  switch (target) {
    case Target::Present: return true;
    case Target::Shape: return given.shape || given.operand;
    case Target::Range: return given.range || given.operand;
    case Target::Count:
    case Target::Constant: return false;
    default: return given.operand.has_value();
  }
}

// Runs the draws in whatever order their dependencies allow: one that reads something undrawn comes
// out unknown, and is tried again in the next pass.
class Sampler {
 public:
  Sampler(const Recipe& recipe, std::span<const Given> givens, const std::map<int, int>& counts)
      : recipe_(recipe),
        givens_(givens),
        chooser_(recipe),
        test_(skeleton(recipe, counts)),
        scope_(test_.model, 0),
        frame_(scope_, signature_of(test_)),
        tensors_(scope_.facts.size()) {
    // Whether an optional input has a value is for a draw to say.
    for (const int index : frame_.signature().operation->inputs) scope_.facts[index].present = {};
    for (const Draw& draw : recipe.sampling->draws) {
      const bool is_variable = draw.target == Target::Variable;
      if (is_variable) scope_.drawn.resize(std::max<size_t>(scope_.drawn.size(), draw.index + 1));
      if (is_variable || !operands(draw.index).empty()) pending_.push_back(&draw);
    }
  }

  // The lengths of variadic lists, which must be known before anything else can be built.
  std::map<int, int> counts() && {
    std::erase_if(pending_, [](const Draw* draw) { return draw->target > Target::Count; });
    while (run_pass()) {
    }
    return std::move(counts_);
  }

  std::optional<Drawn> draw() && {
    if (!std::ranges::all_of(givens_, [&](const Given& given) { return take(given); }))
      return std::nullopt;
    // An operand waits for a scale that the spec derives, unless nothing else can go on.
    while (run_pass() || (!std::exchange(impatient_, true) && run_pass())) {
    }
    const auto is_needed = [](const Draw* draw) { return draw->target != Target::Variable; };
    if (std::any_of(pending_.begin(), pending_.end(), is_needed)) return reject(why_stuck());
    for (const int slot : frame_.signature().form->outputs) quantize_output(slot);
    if (const auto cause = why_no_one_answer()) return reject(*cause);
    Case test = assembled();
    Diagnostics found = validate(test.model).diagnostics;
    if (found.empty()) check_operation(frame_, Stage::Run, scope_, found);
    if (!found.empty()) return reject("it breaks the rule " + found.front().rule);
    if (!is_affordable()) return reject("its outputs are too large");
    return Drawn{std::move(test), chooser_.choices()};
  }

 private:
  std::span<const int> operands(int slot) const { return frame_.signature().operands(slot); }
  Operand& operand(int index) { return test_.graph().operands[index]; }

  bool take(const Given& given) {
    if (given.member >= std::ssize(operands(given.slot))) return !given.present;
    const int index = operands(given.slot)[given.member];
    if (recipe_.table().slots[given.slot].output) {
      if (!given.operand || given.operand->type != operand(index).type) return true;
      settings_[{index, Target::Scale}] = {given.operand->scale};
      settings_[{index, Target::ZeroPoint}] = {static_cast<double>(given.operand->zero_point)};
      return true;
    }
    scope_.facts[index].present = expr::Bool(given.present);
    if (given.shape) scope_.facts[index].shape = given.shape;
    if (given.range)
      settings_[{index, Target::Range}] = {given.range->lowest, given.range->highest};
    if (!given.operand) return true;
    Operand& fed = operand(index);
    if (fed.type != given.operand->type) return false;
    fed.scale = given.operand->scale;
    fed.zero_point = given.operand->zero_point;
    fed.channel_quant = given.operand->channel_quant;
    scope_.feed(index, tensors_[index] = given.tensor);
    return true;
  }

  const Given* given_for(int slot, int member) const {
    const auto found = std::ranges::find_if(
        givens_, [&](const Given& given) { return given.slot == slot && given.member == member; });
    return found == givens_.end() ? nullptr : &*found;
  }

  bool run_pass() {
    return pending_.remove_if([&](const Draw* draw) { return run(*draw); }) > 0;
  }

  bool run(const Draw& draw) {
    chooser_.begin(draw.name);
    if (draw.target == Target::Variable) {
      expr::Numbers& variable = scope_.drawn[draw.index];
      if (draw.symbol != nullptr) variable = draw.symbol(frame_);
      if (!variable) variable = draw.value(frame_, chooser_);
      return variable.has_value();
    }
    if (draw.target > Target::Present) {
      const expr::Bool present = frame_.operand(draw.index).present;
      if (!is_true(present)) return present.known;
    }
    const auto indices = operands(draw.index);
    for (int member = 0; member < (draw.target == Target::Count ? 1 : std::ssize(indices));
         ++member) {
      if (!run_for_member(draw, member, indices[member])) return false;
    }
    return true;
  }

  bool run_for_member(const Draw& draw, int member, int index) {
    chooser_.set_member(member);
    if (const Given* given = given_for(draw.index, member)) {
      if (replaces(*given, draw.target)) return true;
      if (draw.target == Target::Value && (!given->values.empty() || given->range))
        return set_given_values(draw, index, *given);
    }
    const expr::Numbers value = draw.value != nullptr ? draw.value(frame_, chooser_) : Numbers();
    const bool done = draw.target != Target::Count && scope_.facts[index].data;
    return done || (value && apply(draw, index, *value));
  }

  bool set_given_values(const Draw& draw, int index, const Given& given) {
    const Shape& shape = scope_.facts[index].shape;
    if (!shape || scope_.facts[index].data) return shape.has_value();
    const bool fills = given.values.size() == 1;
    return set_values(draw, index,
                      fills ? Numbers(element_count(*shape), given.values[0]) : given.values,
                      !given.values.empty());
  }

  bool apply(const Draw& draw, int index, const Numbers& value) {
    switch (draw.target) {
      case Target::Count: counts_[draw.index] = static_cast<int>(value.front()); break;
      case Target::Present: scope_.facts[index].present = expr::Bool(value.front() != 0); break;
      case Target::Shape: return set_shape(draw.index, index, {value.begin(), value.end()});
      case Target::Value: return set_values(draw, index, value, draw.value != nullptr);
      default: settings_[{index, draw.target}].assign(value.begin(), value.end());
    }
    return true;
  }

  bool set_shape(int slot, int index, Extents shape) {
    const expr::Bool nchw = frame_.operand(slot).nchw;
    const auto is_negative = [](int64_t extent) { return extent < 0; };
    if (!nchw.known || (shape.empty() && recipe_.table().op_set->zero_is_unknown) ||
        element_count(shape) > recipe_.limits.elements ||
        std::any_of(shape.begin(), shape.end(), is_negative)) {
      if (nchw.known) note_misfit(slot, "has a negative extent, too many elements or no axis");
      return false;
    }
    scope_.facts[index].shape = nchw.value && shape.size() == 4 ? axes_to_nchw(shape) : shape;
    return true;
  }

  const Values* setting(int index, Target target) const {
    const auto found = settings_.find({index, target});
    return found == settings_.end() ? nullptr : &found->second;
  }

  bool awaits_other_draws(const Draw& draw) const {
    return std::any_of(pending_.begin(), pending_.end(), [&](const Draw* other) {
      return other != &draw && other->index == draw.index && other->target > Target::Count &&
             !is_settled(*other);
    });
  }

  // A draw that is done stays on the list until its pass ends.
  bool is_settled(const Draw& draw) const {
    const int index = operands(draw.index).back();
    if (draw.target == Target::Present) return scope_.facts[index].present.known;
    if (draw.target == Target::Shape) return scope_.facts[index].shape.has_value();
    return setting(index, draw.target) != nullptr;
  }

  bool set_values(const Draw& draw, int index, const Numbers& drawn, bool stated) {
    const OperandType type = operand(index).type;
    const bool is_drawn_list = info(type).list && stated;
    const Shape shape = is_drawn_list ? Extents{std::ssize(drawn)} : scope_.facts[index].shape;
    Values values(drawn.begin(), drawn.end());
    const expr::Bool nchw = frame_.operand(draw.index).nchw;
    if (!shape || !nchw.known || awaits_other_draws(draw)) return false;
    Random random(recipe_.seed, std::string(draw.name) + " " + std::to_string(index));
    const bool by_purpose = !stated || (drawn.empty() && !is_drawn_list && !is_text(type));
    if (by_purpose) {
      values = bulk_values(draw.index, index, element_count(*shape), random);
    } else if (info(type).tensor && std::ssize(values) != element_count(*shape)) {
      note_misfit(draw.index, "does not fit the number of values that were drawn for it");
      return false;
    } else if (nchw.value) {
      values =
          shape->size() == 1 ? axes_to_nchw(values) : image_to_nchw(values, axes_to_nhwc(*shape));
    }
    if (is_text(type) || needs_wide(type)) {
      Numbers exact = by_purpose ? with_low_digits(values, random) : drawn;
      const Slot& spec = recipe_.table().slots[draw.index];
      scope_.feed(index, tensors_[index] = {
                             *shape, encode_for(spec, operand(index), *shape, std::move(exact))});
      return true;
    }
    if (takes_special_values(recipe_, draw.index))
      scatter(values, special_numbers(recipe_.specials), recipe_.special_gap, random);
    if (!quantize_input(draw.index, index, *shape, values, random)) return false;
    round_as_a_driver_may(type, values);
    scope_.feed(index, tensors_[index] = {*shape, encoded(draw.index, index, *shape, values)});
    return true;
  }

  void round_as_a_driver_may(OperandType type, Values& values) const {
    // Rounding to float16 is a relaxed driver's right, and must then not change a decision.
    if (recipe_.relaxed && recipe_.table().discontinuous && is_float(type)) {
      for (double& value : values) value = rounded_to(Element::Float16, value);
    }
    if (type == OperandType::TensorFloat32 && recipe_.float32_as != Element::Float32) {
      for (double& value : values) value = rounded_to(computed_in(test_.model, type), value);
    }
  }

  Values bulk_values(int slot, int index, int64_t count, Random& random) {
    const Slot& spec = recipe_.table().slots[slot];
    const Values* range = setting(index, Target::Range);
    // Weights keep their usual values, or products would cancel the style's sign.
    const bool one_sided = recipe_.style == Style::Negative || recipe_.style == Style::Offset;
    const bool plain =
        (spec.constant && one_sided) || (spec.constrained && recipe_.style == Style::Special);
    const OperandType type = is_bias(slot) ? OperandType::TensorFloat32 : operand(index).type;
    const Style style = plain ? Style::Mixed : recipe_.style;
    std::optional<Range> limits;
    if (range != nullptr && !range->empty()) limits = Range{range->front(), range->back()};
    Values values = draw_values(type, count, style, limits, random);
    if (spec.constrained || !(is_float(type) || is_quantized(type))) return values;
    if (recipe_.one_sided) keep_to_one_side(values, type, style, limits);
    if (recipe_.most_nonzero > 0 && !spec.constant) {
      thin_out(values, style, recipe_.most_nonzero, limits, random);
    }
    return values;
  }

  bool is_bias(int slot) const { return recipe_.table().slots[slot].bias_of[0] != kNoSlot; }

  // What the draws or the spec fix. False if the scale is not among it.
  bool impose_quantization(int slot, int index) {
    Operand& target = operand(index);
    const Values* drawn_scale = setting(index, Target::Scale);
    const Values* drawn_zero = setting(index, Target::ZeroPoint);
    const expr::Real scale = frame_.required_scale(slot);
    const expr::Int zero = frame_.required_zero_point(slot);
    if (info(target.type).domain == Domain::Asymmetric && (zero.known || drawn_zero != nullptr)) {
      target.zero_point =
          static_cast<int32_t>(zero.known ? zero.value : static_cast<int64_t>(drawn_zero->front()));
    }
    if (!scale.known && drawn_scale == nullptr) return false;
    target.scale = scale.known ? scale.value : static_cast<float>(drawn_scale->front());
    return true;
  }

  bool quantize_input(int slot, int index, const Extents& shape, Values& values, Random& random) {
    Operand& target = operand(index);
    if (!can_have_scale(target.type)) return true;
    if (!target.channel_quant && impose_quantization(slot, index)) return true;
    if (recipe_.table().slots[slot].scale != nullptr && !impatient_) return false;
    impatient_ = false;
    target.scale = 0;
    if (!is_quantized(target.type)) return true;
    if (target.channel_quant) {
      const Values* dim = setting(index, Target::ChannelDim);
      target.channel_quant->dim = dim != nullptr ? static_cast<int>(dim->front()) : 0;
      if (target.channel_quant->dim < 0 || target.channel_quant->dim >= std::ssize(shape))
        return false;
    }
    const double headroom = random.uniform(1.05, 1.6);
    fit_quantization(target, shape, values, recipe_.style == Style::Extreme ? 1 : headroom, random);
    impose_quantization(slot, index);
    return true;
  }

  Bytes encoded(int slot, int index, const Extents& shape, Values values) {
    const Operand& target = operand(index);
    if (target.type != OperandType::TensorInt32) return encode(target, shape, std::move(values));
    // An integer tensor with a scale counts in that unit, and a bias in its channel's.
    const auto& factors = recipe_.table().slots[slot].bias_of;
    const Operand* filter = is_bias(slot) ? frame_.operand(factors[1]).operand : nullptr;
    for (size_t i = 0; i < values.size(); ++i) {
      if (filter != nullptr && filter->channel_quant && i < filter->channel_quant->scales.size()) {
        values[i] /= frame_.operand(factors[0]).operand->scale * filter->channel_quant->scales[i];
      } else if (target.scale > 0) {
        values[i] /= target.scale;
      }
    }
    return pack(target.type, values);
  }

  void quantize_output(int slot) {
    for (const int index : operands(slot)) {
      Operand& output = operand(index);
      if (can_have_scale(output.type) && !impose_quantization(slot, index)) {
        output.scale = is_scaled(output.type) ? kUnfittedScale : 0;
      }
    }
  }

  void note_misfit(int slot, const char* fault) {
    misfit_ = "the shape of '" + std::string(recipe_.table().slots[slot].name) + "' " + fault;
  }

  std::string why_stuck() const {
    if (!misfit_.empty()) return misfit_;
    std::string cause = "these draws wait for each other, or for what has no value:";
    for (const Draw* draw : pending_) cause.append(" ").append(draw->name);
    return cause;
  }

  std::optional<std::string> why_no_one_answer() const {
    const auto requirements = recipe_.sampling->requirements;
    for (size_t i = 0; i < requirements.size(); ++i) {
      if (is_true(requirements[i](frame_))) continue;
      return "it does not meet entry " + std::to_string(i + 1) + " of `sample.require`";
    }
    const Unsettled* open = find_unsettled(frame_);
    if (open != nullptr) return "its answer is unsettled, by " + std::string(open->id);
    // A condition that NaN or an infinity leaves unknown may well hold.
    const auto is_settled = [&](const Unsettled& each) { return is_false(each.when(frame_)); };
    if (!recipe_.specials.empty() && !std::ranges::all_of(recipe_.sampling->unsettled, is_settled))
      return "its special values may make its answer unsettled";
    return std::nullopt;
  }

  bool is_affordable() {
    const auto terms = recipe_.sampling->terms;
    const int64_t work = std::max<int64_t>(terms != nullptr ? terms(frame_).value : 1, 1);
    const auto& outputs = frame_.signature().operation->outputs;
    return std::all_of(outputs.begin(), outputs.end(), [&](int index) {
      const int64_t count = element_count(scope_.facts[index].shape.value_or(Extents{}));
      return count <= std::min(recipe_.limits.elements, recipe_.limits.operations / work);
    });
  }

  Case assembled() const {
    Case test = test_;
    Graph& graph = test.graph();
    const OpSet& set = *test.model.op_set;
    frame_.signature().for_each_operand([&](int slot, int index) {
      const Slot& spec = recipe_.table().slots[slot];
      Operand& built = graph.operands[index];
      if (spec.output) return graph.outputs.push_back(index);
      if (is_false(scope_.facts[index].present)) {
        built.lifetime = Lifetime::Omitted;
        built.scale = is_scaled(built.type) ? 1 : 0;
        if (info(built.type).tensor)
          built.shape = Extents(std::max(spec.min_rank, 1), kUnknownExtent);
        return;
      }
      const Tensor& tensor = tensors_[index];
      built.shape = declared_shape(set, built.type, tensor.shape);
      const bool declarable = !tensor.data.empty() || !set.zero_is_unknown || info(built.type).list;
      const Values* drawn = setting(index, Target::Constant);
      const bool constant = drawn != nullptr ? drawn->front() != 0 : spec.constant;
      if (constant && declarable) {
        built.lifetime = Lifetime::Constant;
        built.data = tensor.data;
      } else {
        graph.inputs.push_back(index);
        test.bindings[index].tensor = tensor;
      }
    });
    for (auto index = static_cast<int>(graph.operands.size()); index-- > 0;) {
      if (graph.operands[index].lifetime == Lifetime::Omitted && is_attribute(graph, index)) {
        remove_operand(test, index);
      }
    }
    return test;
  }

  const Recipe& recipe_;
  std::span<const Given> givens_;
  Chooser chooser_;
  Case test_;
  Scope scope_;
  Frame frame_;
  std::vector<Tensor> tensors_;  // By operand.
  std::list<const Draw*> pending_;
  std::map<int, int> counts_;                          // By slot.
  std::map<std::pair<int, Target>, Values> settings_;  // By operand.
  bool impatient_ = false;
  std::string misfit_;  // Why a draw that had a value could not be used.
};

}  // namespace

bool takes_special_values(const Recipe& recipe, int slot) {
  const OpTable& table = recipe.table();
  if (recipe.specials.empty() || std::ranges::count(recipe.sampling->special_slots, slot) == 0)
    return false;
  // A narrower float lacks some of them.
  const OperandType type = *table.rows[recipe.row].columns[table.slots[slot].column].type;
  return is_float(type) && element_of(type).bits >= 16;
}

std::optional<Drawn> draw_inputs(const Recipe& recipe, std::span<const Given> givens) {
  const auto draws = recipe.sampling->draws;
  const OpTable& table = recipe.table();
  const std::optional<int> version = table.version_at(recipe.version);
  if (draws.empty() || !version || !table.rows[recipe.row].versions.contain(*version) ||
      !table.forms[recipe.form].versions.contain(*version)) {
    return std::nullopt;
  }
  const bool variadic = std::any_of(draws.begin(), draws.end(),
                                    [](const Draw& draw) { return draw.target == Target::Count; });
  const std::map<int, int> counts =
      variadic ? Sampler(recipe, {}, {}).counts() : std::map<int, int>();
  const auto is_absurd = [&](const auto& entry) {
    return entry.second < 1 || entry.second > recipe.limits.elements;
  };
  if (std::any_of(counts.begin(), counts.end(), is_absurd))
    return reject("a variadic operand has no members, or too many");
  return Sampler(recipe, givens, counts).draw();
}

}  // namespace nnconform
