#include "harness/gtest/kernel_trial.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/compare/compare.h"
#include "harness/gtest/kernel_buffer.h"
#include "harness/runner/case_facts.h"
#include "validator/operation_rules.h"

namespace nnconform {
namespace {

// As floats these are NaN, so that reading past an input spoils the result.
constexpr std::byte kInputGuard{0xff};

// The buffers of one call.
class CaseOperands final : public CallReader {
 public:
  CaseOperands(const Case& test, std::byte poison)
      : test_(test),
        scope_(test.model, 0),
        frame_(scope_, signature_of(test.model, test.graph(), test.graph().operations.front())) {
    for (const int index : test.graph().inputs) scope_.feed(index, test.bindings.at(index).tensor);
    // This works out the outputs' shapes, which the spec's named values may read.
    Diagnostics none;
    check_operation(frame_, Stage::Run, scope_, none);
    frame_.signature().for_each_operand([&](int slot, int index) {
      if (!buffers_.contains(index)) add_buffer(slot, index, poison);
    });
  }

  const Frame& frame() const override { return frame_; }

  double number(int slot) const override {
    const expr::Ref ref = frame_.operand(slot);
    return is_true(ref.present) ? unpack(ref.operand->type, *ref.facts->data).front() : 0;
  }

  std::vector<protocol::OutputReply> outputs() const {
    std::vector<protocol::OutputReply> replies;
    for (const int index : test_.graph().outputs) {
      const Held& held = buffers_.at(index);
      const std::span<std::byte> bytes = held.buffer.bytes();
      replies.push_back({held.shape, Bytes(bytes.begin(), bytes.end())});
    }
    return replies;
  }

  std::vector<std::string> stray_writes() const {
    std::vector<std::string> problems;
    for (const auto& [index, held] : buffers_) {
      const auto add = [&, &name = held.slot->name](const std::string& where) {
        problems.push_back(fmt::format("'{}': the kernel wrote {}", name, where));
      };
      const size_t element = info(test_.graph().operands[index].type).bytes;
      const auto elements = [&](size_t bytes) { return (bytes + element - 1) / element; };
      if (const size_t bytes = held.buffer.written_before(); bytes > 0) {
        add(fmt::format("as far as {} element(s) before its start", elements(bytes)));
      }
      if (const size_t bytes = held.buffer.written_after(); bytes > 0) {
        add(fmt::format("as far as {} element(s) past its end", elements(bytes)));
      }
      if (!held.slot->output &&
          !std::ranges::equal(held.buffer.bytes(), *scope_.facts[index].data)) {
        add("to it, and may only read it");
      }
    }
    return problems;
  }

  // "input [2, 3], output [2, 3]"
  std::string tensors_in_words() const {
    std::vector<std::string> tensors;
    frame_.signature().for_each_operand([&](int slot, int index) {
      const Slot& spec = frame_.table().slots[slot];
      if (buffers_.contains(index) && spec.attribute.empty() &&
          info(test_.graph().operands[index].type).tensor) {
        tensors.push_back(fmt::format("{} {}", spec.name, to_string(buffers_.at(index).shape)));
      }
    });
    return fmt::to_string(fmt::join(tensors, ", "));
  }

 private:
  struct Held {
    const Slot* slot;
    Extents shape;
    KernelBuffer buffer;
  };

  void add_buffer(int slot, int index, std::byte poison) {
    const Slot& spec = frame_.table().slots[slot];
    const Operand& operand = test_.graph().operands[index];
    if (operand.lifetime == Lifetime::Output) {
      const Extents& shape = test_.bindings.at(index).tensor.shape;
      KernelBuffer buffer(byte_size(operand.type, shape), poison ^ std::byte{0x5a});
      std::ranges::fill(buffer.bytes(), poison);
      buffers_.emplace(index, Held{&spec, shape, std::move(buffer)});
    } else if (const expr::Facts& facts = scope_.facts[index];
               !spec.output && is_true(facts.present)) {
      KernelBuffer buffer(facts.data->size(), kInputGuard);
      std::ranges::copy(*facts.data, buffer.bytes().begin());
      buffers_.emplace(index, Held{&spec, *facts.shape, std::move(buffer)});
    }
  }

  std::optional<TensorView<std::byte>> bytes(int slot, int member) override {
    const auto indices = frame_.signature().operands(slot);
    if (member >= std::ssize(indices) || !buffers_.contains(indices[member])) return std::nullopt;
    const Held& held = buffers_.at(indices[member]);
    const Operand& operand = test_.graph().operands[indices[member]];
    return TensorView<std::byte>{held.buffer.bytes(), held.shape, operand.scale, operand.zero_point,
                                 operand.channel_quant};
  }

  const Case& test_;
  Scope scope_;
  Frame frame_;
  std::map<int, Held> buffers_;  // By operand.
};

std::string kernel_report(const Case& test, const CaseOperands& operands,
                          const std::vector<std::string>& problems) {
  return fmt::format("fail: {}\n{}\ntensors: {}\noptions: {}\nspec: {}", test.name,
                     fmt::join(problems, "\n"), operands.tensors_in_words(), facts_of(test).options,
                     test.origin);
}

}  // namespace

std::string try_kernel(const Case& test, const std::function<bool(CallReader&)>& kernel) {
  // An element that holds the first after one call and the second after another is unwritten.
  constexpr std::array kFills = {std::byte{0xfd}, std::byte{0x7b}};
  std::vector<ElementPlace> unwritten;
  for (const std::byte poison : kFills) {
    CaseOperands operands(test, poison);
    if (!kernel(operands)) return "";
    Comparison comparison = compare_outputs(test, operands.outputs(), poison);
    std::vector<std::string> problems = operands.stray_writes();
    std::ranges::move(comparison.problems, std::back_inserter(problems));
    if (!problems.empty()) return kernel_report(test, operands, problems);

    if (poison == kFills.front()) {
      unwritten = std::move(comparison.poisoned);
    } else {
      std::erase_if(unwritten, [&](const ElementPlace& place) {
        return !std::ranges::binary_search(comparison.poisoned, place);
      });
    }
    if (unwritten.empty()) break;
    if (poison != kFills.back()) continue;
    return kernel_report(test, operands,
                         {fmt::format("{}: element {} was never written, with {} others",
                                      output_place(test, unwritten.front().output),
                                      unwritten.front().element, unwritten.size() - 1)});
  }
  return "";
}

}  // namespace nnconform
