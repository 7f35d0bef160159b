// Faults in an operation's arithmetic that follow from its spec, so that a new op gets them free.
#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "drivers/seeded/seeded_driver.h"
#include "drivers/seeded/slots.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

using Values = Site::Values;

void change_each(Site& site, std::string_view name, const std::function<double(double)>& change) {
  const auto change_all = [&](Values& values) {
    std::transform(values.begin(), values.end(), values.begin(), change);
  };
  // No hook sees an output that the kernel writes as bytes.
  if (site.frame().table().slots[site.slot(name)].view == View::Bytes) {
    Values values = site.reals(name);
    change_all(values);
    return site.set_reals(name, std::move(values));
  }
  ChangeValues hooks(site.slot(name), change_all);
  site.recompute(&hooks);
}

void swap_inputs(Site& site, std::string_view a, std::string_view b) {
  if (!site.has(a) || !site.has(b) || site.shape(a) != site.shape(b)) return;
  site.swap_data(a, b);
  site.recompute();
}

// Tries each replacement until the validator lets one through.
void replace_values(Site& site, std::string_view name,
                    const std::vector<std::function<double(double)>>& changes) {
  for (const auto& change : changes) {
    Values values = site.reals(name);
    std::transform(values.begin(), values.end(), values.begin(), change);
    site.set_reals(name, std::move(values));
    if (site.recompute()) return;
  }
}

// The operation has the default in its place. Where the operands then do not fit each other, there
// is no telling what a driver computes, and a single zero stands for that.
void ignore_attribute(Site& site, std::string_view name) {
  site.omit(name);
  if (site.recompute()) return;
  for (const int slot : site.frame().signature().form->outputs) {
    site.set_codes(site.frame().table().slots[slot].name, {0}, {1});
  }
}

void wrap_around(Site& site, std::string_view name) {
  const Operand& output = site.operand(name);
  const auto [lowest, highest] = stored_range(output.type);
  const int fused = site.frame().table().fused_activation;
  if (fused != kNoSlot && int_value(site.frame().operand(fused)).value != 0) return;
  change_each(site, name, [&, low = lowest, span = highest - lowest + 1](double real) {
    const double code = output.zero_point + std::round(real / output.scale) - low;
    return (low + code - span * std::floor(code / span) - output.zero_point) * output.scale;
  });
}

// Zeroes what is left of the last axis after whole vectors.
void lose_tail(Site& site, std::string_view name, int64_t width) {
  const int64_t channels = site.shape(name).empty() ? 1 : site.shape(name).back();
  Values codes = site.codes(name);
  for (int64_t i = 0; channels > width && i < std::ssize(codes); ++i) {
    if (i % channels >= channels / width * width) codes[i] = 0;
  }
  site.set_codes(name, std::move(codes));
}

void repeat_first_batch(Site& site, std::string_view name) {
  const Extents shape = site.shape(name);
  Values codes = site.codes(name);
  if (shape.size() < 2 || codes.empty()) return;
  for (size_t i = 0; i < codes.size(); ++i) codes[i] = codes[i % (codes.size() / shape.front())];
  site.set_codes(name, std::move(codes));
}

void add_steps(Site& site, std::string_view name, double steps) {
  const auto [lowest, highest] = stored_range(site.operand(name).type);
  Values codes = site.codes(name);
  for (double& code : codes) code = std::clamp(code + steps, lowest, highest);
  site.set_codes(name, std::move(codes));
}

double keep_bits(double value, int bits) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return std::ldexp(std::trunc(std::ldexp(fraction, bits)), exponent - bits);
}

class Deriver {
 public:
  explicit Deriver(const OpTable& table) : table_(table) {}

  std::vector<Fault> derive() && {
    bool first_output = true;
    for (const Slot& slot : table_.slots) {
      if (!may_be(slot, [](OperandType type) { return type != OperandType::Subgraph; })) continue;
      if (!slot.output) {
        add_input_faults(slot);
      } else if (slot.compare != Compare::Unspecified && is_tensor(slot)) {
        add_output_faults(slot);
        add_offset_faults(slot);
        if (std::exchange(first_output, false)) add_indexing_faults(slot);
      }
    }
    return std::move(faults_);
  }

 private:
  bool may_be(const Slot& slot, const std::function<bool(OperandType)>& test) const {
    return may_have_type(table_, slot, test);
  }

  bool may_be_type(const Slot& slot, OperandType wanted) const {
    return may_be(slot, [&](OperandType type) { return type == wanted; });
  }

  bool is_tensor(const Slot& slot) const {
    return may_be(slot, [](OperandType type) { return info(type).tensor; });
  }

  bool may_have_zero_point(const Slot& slot) const {
    return std::any_of(table_.rows.begin(), table_.rows.end(), [&](const TypeRow& row) {
      const TypeUse& use = row.columns[slot.column];
      return use.type && info(*use.type).domain == Domain::Asymmetric && use.zero_point != 0;
    });
  }

  // The fault acts where the operand is there and its type passes `applies`.
  void add(std::string name, const Slot& slot, std::function<void(Site&, std::string_view)> change,
           bool (*applies)(OperandType) = nullptr) {
    const auto act = [&slot, change = std::move(change), applies](Site& site) {
      if (site.has(slot.name) && (applies == nullptr || applies(site.operand(slot.name).type))) {
        change(site, slot.name);
      }
    };
    faults_.push_back(
        {std::string(table_.name), std::move(name), at_each(std::string(table_.name), act)});
  }

  void add_input_faults(const Slot& slot) {
    const auto named = [&](const char* kind) { return fmt::format("{}.{}", kind, slot.name); };
    if (&slot != &table_.slots.back()) add_swap(slot, *(&slot + 1));
    const bool whole = !may_be(slot, [](OperandType type) { return !is_integer(type); });
    if (!slot.attribute.empty() && slot.optional) {
      add(named("ignore"), slot, ignore_attribute);
    } else if (!is_tensor(slot) || !slot.attribute.empty()) {
      add(named("ignore"), slot, [](Site& site, std::string_view name) {
        replace_values(
            site, name,
            {[](double) { return 0; }, [](double) { return 1; }, [](double) { return -1; }});
      });
    } else if (!whole && slot.view != View::Bytes && (slot.constant || slot.optional)) {
      add(named("ignore"), slot, [](Site& site, std::string_view name) {
        replace_values(site, name, {[](double) { return 0; }});
      });
    }
    if (whole && slot.view == View::Real) {
      add(named("off_by_one"), slot, [](Site& site, std::string_view name) {
        replace_values(site, name,
                       {[](double x) { return x + 1; }, [](double x) { return x - 1; }});
      });
    }
    if (slot.view == View::Real) add_quantization_faults(slot);
  }

  void add_swap(const Slot& slot, const Slot& next) {
    const bool alike = slot.column == next.column && !next.output && !slot.variadic &&
                       slot.min_rank == next.min_rank && slot.max_rank == next.max_rank;
    const auto lists_both = [&](const Form& form) {
      const auto lists = [&](const Slot& each) {
        return std::count(form.inputs.begin(), form.inputs.end(), &each - table_.slots.data()) > 0;
      };
      return lists(slot) && lists(next);
    };
    if (!alike || std::none_of(table_.forms.begin(), table_.forms.end(), lists_both)) return;
    add(fmt::format("swap.{}.{}", slot.name, next.name), slot,
        [&next](Site& site, std::string_view name) { swap_inputs(site, name, next.name); });
  }

  void add_quantization_faults(const Slot& slot) {
    if (may_have_zero_point(slot)) {
      const auto drop = [&slot](Site& site, std::string_view name) {
        const double offset = site.operand(name).zero_point * site.operand(name).scale;
        change_each(site, name,
                    [&](double real) { return real + (slot.output ? -offset : offset); });
      };
      add(fmt::format("zero_point.{}", slot.name), slot, drop, is_scaled);
    }
    if (may_be_type(slot, OperandType::TensorQuant8PerChannel)) {
      add(fmt::format("first_scale.{}", slot.name), slot, [](Site& site, std::string_view name) {
        auto& channels = site.edit(name).channel_quant;
        if (!channels) return;
        channels->scales.assign(channels->scales.size(), float{channels->scales.front()});
        site.recompute();
      });
    }
  }

  void add_output_faults(const Slot& slot) {
    const auto named = [&](const char* kind) { return fmt::format("{}.{}", kind, slot.name); };
    if (may_be_type(slot, OperandType::TensorFloat32)) {
      add(
          named("half_precision"), slot,
          [](Site& site, std::string_view name) {
            if (!site.frame().scope().model.relaxed)
              change_each(site, name, [](double x) { return keep_bits(x, 11); });
          },
          [](OperandType type) { return type == OperandType::TensorFloat32; });
    }
    if (may_be_type(slot, OperandType::TensorFloat16)) {
      add(
          named("six_bits"), slot,
          [](Site& site, std::string_view name) {
            change_each(site, name, [](double x) { return keep_bits(x, 6); });
          },
          [](OperandType type) { return type == OperandType::TensorFloat16; });
    }
    if (slot.view != View::Real || !may_be(slot, is_scaled)) return;
    add_quantization_faults(slot);
    // Data that keeps its input's quantization is neither rounded nor clipped.
    if (slot.compare == Compare::Moved && (slot.scale != nullptr || !may_have_zero_point(slot)))
      return;
    add(named("wrap"), slot, wrap_around, is_scaled);
    add(
        named("truncate"), slot,
        [](Site& site, std::string_view name) {
          const double scale = site.operand(name).scale;
          change_each(site, name,
                      [&](double real) { return std::floor(real / scale + 1e-6) * scale; });
        },
        is_scaled);
  }

  // One for each type and direction, because engines have a kernel for each type.
  void add_offset_faults(const Slot& slot) {
    std::set<OperandType> types;
    for (const TypeRow& row : table_.rows) {
      const auto type = row.columns[slot.column].type;
      if (type && is_scaled(*type)) types.insert(*type);
    }
    for (const OperandType type : types) {
      for (const int steps : {1, -1}) {
        add(fmt::format("one_step.{}.{}.{}", slot.name, lower_case(info(type).name),
                        steps > 0 ? "up" : "down"),
            slot, [type, steps](Site& site, std::string_view name) {
              if (site.operand(name).type == type) add_steps(site, name, steps);
            });
      }
    }
  }

  void add_indexing_faults(const Slot& slot) {
    for (const int64_t width : {4, 16, 32}) {
      add(fmt::format("tail.{}", width), slot,
          [width](Site& site, std::string_view name) { lose_tail(site, name, width); });
    }
    if (slot.max_rank > 1) add("first_batch", slot, repeat_first_batch);
  }

  const OpTable& table_;
  std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> derived_faults(const OpTable& table) { return Deriver(table).derive(); }

}  // namespace nnconform
