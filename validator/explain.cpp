#include "validator/explain.h"

#include <set>

#include <fmt/core.h>

#include "model/quantization.h"

namespace nnconform {
namespace {

constexpr size_t kMostValuesShown = 12;

std::string join(const std::vector<std::string>& items, std::string_view last_separator = ", ") {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last_separator : ", ";
    text += items[i];
  }
  return text;
}

std::string describe_values(const expr::Ref& ref) {
  if (!ref.facts->data) return "";
  const OperandType type = ref.operand->type;
  std::vector<std::string> shown;
  if (is_text(type)) {
    for (const std::string_view text : unpack_strings(*ref.facts->data)) {
      shown.push_back(fmt::format("'{}'", text));
    }
  } else {
    const ByteSpan data = *ref.facts->data;
    const ByteSpan first =
        data.first(std::min(data.size(), (kMostValuesShown + 1) * info(type).bytes));
    for (const Wide value : decode<Wide>(*ref.operand, *ref.facts->shape, first)) {
      shown.push_back(format_element(is_quantized(type) ? OperandType::Float32 : type, value));
    }
  }
  if (shown.size() > kMostValuesShown) {
    shown.resize(kMostValuesShown);
    shown.emplace_back("...");
  }
  return info(type).tensor ? "[" + join(shown) + "]" : join(shown);
}

// Empty if there is nothing to say.
std::string describe_aspect(const expr::Ref& ref, std::string_view aspect) {
  const Operand& operand = *ref.operand;
  if (aspect.empty()) return describe_values(ref);
  if (aspect == "present") return ref.present.known ? fmt::format("{}", ref.present.value) : "";
  if (aspect == "shape") return ref.facts->shape ? to_string(*ref.facts->shape) : "";
  if (aspect == "type") return std::string(ref.model->op_set->type_name(operand.type));
  if (aspect == "scale") return fmt::format("{}", operand.scale);
  if (aspect == "zero_point") return std::to_string(operand.zero_point);
  if (aspect == "graph") return std::to_string(operand.graph);
  return aspect == "channel_dim" && operand.channel_quant
             ? std::to_string(operand.channel_quant->dim)
             : "";
}

std::string describe_read(const Frame& frame, std::string_view read) {
  const std::string_view name = read.substr(0, read.find('.'));
  const std::string_view aspect = read.substr(std::min(name.size() + 1, read.size()));
  const auto slots = frame.table().slots;
  const auto slot = std::find_if(slots.begin(), slots.end(),
                                 [&](const Slot& candidate) { return candidate.name == name; });
  const auto refs = frame.operands(static_cast<int>(slot - slots.begin())).items;
  if (aspect == "count") return std::to_string(refs.size());
  std::vector<std::string> members;
  for (const expr::Ref& ref : refs) {
    if (std::string text = describe_aspect(ref, aspect); !text.empty()) {
      members.push_back(std::move(text));
    }
  }
  return join(members, " and ");
}

}  // namespace

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(words.back().size() + 1, text.size()));
  }
  return words;
}

std::string slot_place(const Signature& signature, int slot, int member) {
  const Slot& spec = signature.table->slots[slot];
  if (!spec.attribute.empty()) return fmt::format("attribute '{}'", spec.attribute);
  return fmt::format("{} {} '{}'", spec.output ? "output" : "input",
                     signature.positions[slot].first + member, spec.name);
}

std::string legal_versions(const OpTable& table) {
  const auto& covered = table.op_set->versions;
  const int last =
      table.domain.empty() && covered ? std::min(table.until, covered->until) : table.until;
  if (last == Versions().until) return fmt::format("at least {}", table.versions.front());
  return fmt::format("from {} to {}", table.versions.front(), last);
}

std::string legal_attributes(const OpTable& table, int version) {
  std::vector<std::string> names;
  for (const Slot& slot : table.slots) {
    if (!slot.attribute.empty() && slot.versions.contain(version))
      names.emplace_back(slot.attribute);
  }
  return fmt::format("{} has {}", version == 0 ? "it" : fmt::format("version {}", version),
                     names.empty() ? "none" : join(names, " and "));
}

std::string legal_counts(const OpTable& table, int version, std::span<const int> Form::*list) {
  std::set<size_t> counts;
  for (const Form& form : table.forms) {
    if (!form.versions.contain(version)) continue;
    for (const int slot : form.*list) {
      if (table.slots[slot].variadic) {
        return fmt::format("at least {}", (form.*list).size() - 1 + table.slots[slot].min_count);
      }
    }
    counts.insert((form.*list).size());
  }
  std::vector<std::string> texts;
  texts.reserve(counts.size());
  for (const size_t count : counts) texts.push_back(std::to_string(count));
  return join(texts, " or ");
}

std::string explain_type(const Signature& signature, const Graph& graph, int slot, int member) {
  const OpTable& table = *signature.table;
  const auto type_of = [&](int index) { return graph.operands[index].type; };
  const auto name_of = [&](OperandType type) {
    const std::string_view name = table.op_set->type_name(type);
    return std::string(name.empty() ? info(type).name : name);
  };
  const auto varies = [&](int other) {
    const int column = table.slots[other].column;
    return std::any_of(table.rows.begin(), table.rows.end(), [&](const TypeRow& row) {
      return row.columns[column].type != signature.row->columns[column].type;
    });
  };
  // The first other operand that is right for this row explains why the row was chosen.
  std::string because;
  signature.for_each_operand([&](int other, int index) {
    if (because.empty() && varies(slot) && varies(other) &&
        accepts(signature.type_use(other), type_of(index))) {
      because = fmt::format(" when '{}' is {}", table.slots[other].name, name_of(type_of(index)));
    }
  });
  std::vector<std::string> wanted;
  for (const TypeRow& row : table.rows) {
    const auto type = row.columns[table.slots[slot].column].type;
    const std::string name = type ? name_of(*type) : "a tensor or a scalar";
    if (row.versions.contain(signature.version) && (because.empty() || &row == signature.row) &&
        std::find(wanted.begin(), wanted.end(), name) == wanted.end()) {
      wanted.push_back(name);
    }
  }
  return fmt::format("type is {}, must be {}{}", name_of(type_of(signature.operands(slot)[member])),
                     join(wanted, " or "), because);
}

std::string legal_ranks(const Slot& slot) {
  if (slot.min_rank == slot.max_rank) return std::to_string(slot.min_rank);
  if (slot.max_rank == kAnyRank) return fmt::format("at least {}", slot.min_rank);
  if (slot.min_rank <= 1) return fmt::format("at most {}", slot.max_rank);
  return fmt::format("from {} to {}", slot.min_rank, slot.max_rank);
}

std::string explain_reads(const Frame& frame, std::string_view reads) {
  std::vector<std::string> facts;
  for (const std::string_view read : split_words(reads)) {
    const std::string value = describe_read(frame, read);
    if (!value.empty()) facts.push_back(fmt::format("{} is {}", read, value));
  }
  return facts.empty() ? "" : " (" + join(facts) + ")";
}

std::string to_string(const expr::List<expr::Int>& extents) {
  if (!extents.known) return "of unknown rank";
  std::vector<std::string> texts;
  texts.reserve(extents.items.size());
  for (const expr::Int extent : extents.items) {
    texts.push_back(extent.known ? std::to_string(extent.value) : "?");
  }
  return "[" + join(texts) + "]";
}

}  // namespace nnconform
