// Each shell's script only passes the words so far to `nnconform __complete`, which reads the
// declarations. So the scripts never go out of date, and they see the op packs of the environment.
#include <cstdio>
#include <map>
#include <set>

#include "cli/describe.h"
#include "cli/options/declarations.h"
#include "harness/runner/driver_catalog.h"
#include "suite/common/letter_case.h"
#include "validator/registry.h"

namespace nnconform::cli {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kBashScript = R"sh(_nnconform() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <("${1/#\~\//$HOME/}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _nnconform nnconform
)sh";

constexpr const char* kZshScript = R"sh(#compdef nnconform
_nnconform() {
  local -a found
  found=(${(f)"$(${~words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -- $found; else _files; fi
}
if [[ $funcstack[1] == _nnconform ]]; then _nnconform "$@"; else compdef _nnconform nnconform; fi
)sh";

constexpr const char* kFishScript = R"sh(function __nnconform_words
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    $words[1] __complete $words[2..-1] "$current" 2>/dev/null
end
complete -c nnconform -f -n 'count (__nnconform_words) >/dev/null' -a '(__nnconform_words)'
)sh";

const std::map<std::string, const char*>& shell_scripts() {
  static const std::map<std::string, const char*> scripts = {
      {"bash", kBashScript}, {"fish", kFishScript}, {"zsh", kZshScript}};
  return scripts;
}

// The op set that the words so far choose.
const OpSet& chosen_op_set(const Names& words) {
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && words[i - 1] == "--opset") text = words[i];
    if (words[i].starts_with("--opset=")) text = words[i].substr(words[i].find('=') + 1);
  }
  const OpSet* set = find_op_set(lower_case(text.substr(0, text.find(':'))));
  return set != nullptr ? *set : *SuiteOptions().op_set;
}

Names described_names(const OpSet& set, bool with_rules) {
  Names names = describable_names();
  std::erase_if(names, [&](const std::string& name) {
    const size_t dot = name.find('.');
    const std::string op = name.substr(0, dot);
    const bool of_other_set =
        find_op(op, set) == nullptr && std::ranges::any_of(all_op_sets(), [&](const OpSet* each) {
          return find_op(op, *each) != nullptr;
        });
    return of_other_set || (!with_rules && dot != std::string::npos);
  });
  return names;
}

Names option_values(const std::string& option, const OpSet& set) {
  if (option == "--op" || option == "--require") return described_names(set, false);
  Names names;
  if (option == "--precision") return {"tf32", "fp16", "bf16"};
  if (option == "--opset") {
    for (const OpSet* set : all_op_sets()) names.emplace_back(set->name);
  }
  if (option != "--driver") return names;
  for (const KnownDriver& driver : known_drivers()) names.push_back(driver.name);
  return names;
}

Names option_names(const CLI::App& app) {
  Names names;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

Names arguments_of(const CLI::App& command, const std::string& typed, const OpSet& set) {
  if (command.get_name() == "describe")
    return described_names(set, typed.find('.') != std::string::npos);
  Names names;
  for (const CLI::App* each : command.get_subcommands({})) names.push_back(each->get_name());
  if (command.get_name() != "completion") return names;
  for (const auto& [shell, script] : shell_scripts()) names.push_back(shell);
  return names;
}

// `lead` is the part of the word that is complete. A name typed in lower case stays so.
void print_fitting(const Names& names, const std::string& lead, const std::string& typed) {
  std::set<std::string> said;
  for (const std::string& name : names) {
    const std::string shown = name.starts_with(typed) ? name : lower_case(name);
    if (shown.starts_with(typed) && said.insert(shown).second) std::puts((lead + shown).c_str());
  }
}

}  // namespace

int complete(const CLI::App& app, std::vector<std::string> words) {
  if (words.empty()) return kAllIsWell;
  // Bash gives the "=" of --op=ADD as a word of its own.
  const std::string word = words.back() == "=" ? "" : words.back();
  words.pop_back();
  std::erase(words, "=");
  const CLI::App* command = &app;
  for (const CLI::App* each : app.get_subcommands({})) {
    if (!words.empty() && each->get_name() == words.front()) command = each;
  }

  const OpSet& set = chosen_op_set(words);
  const size_t equals = word.starts_with("--") ? word.find('=') : std::string::npos;
  const std::string before = equals != std::string::npos ? word.substr(0, equals)
                             : words.empty()             ? ""
                                                         : words.back();
  const CLI::Option* option =
      before.starts_with('-') ? command->get_option_no_throw(before) : nullptr;
  if (option != nullptr && option->get_items_expected_max() > 0) {
    const size_t start = word.find_last_of(",=") + 1;
    print_fitting(option_values(before, set), word.substr(0, start), word.substr(start));
  } else {
    print_fitting(
        word.starts_with('-') ? option_names(*command) : arguments_of(*command, word, set), "",
        word);
  }
  return kAllIsWell;
}

Command declare_completion(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, "completion", "Print a script that completes commands in a shell",
                  {"bash > ~/.local/share/bash-completion/completions/nnconform",
                   "fish > ~/.config/fish/completions/nnconform.fish"});
  const auto shell = std::make_shared<std::string>();
  command.add_option("SHELL", *shell)->required()->check(CLI::IsMember({"bash", "fish", "zsh"}));
  return {&command, [shell] {
            std::fputs(shell_scripts().at(*shell), stdout);
            return kAllIsWell;
          }};
}

}  // namespace nnconform::cli
