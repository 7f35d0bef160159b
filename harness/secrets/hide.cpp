#include "harness/secrets/hide.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>

#include "harness/secrets/find.h"

namespace nnconform::secrets {
namespace {

constexpr std::string_view kCommandPrefix = "exec:";

std::string reference_to(const std::string& variable) { return "${" + variable + "}"; }

std::string_view without_quotes(std::string_view word) {
  for (const std::string_view quote : {R"('\'')", R"(\")", "\"", "'"}) {
    if (word.size() >= 2 * quote.size() && word.starts_with(quote) && word.ends_with(quote)) {
      return word.substr(quote.size(), word.size() - 2 * quote.size());
    }
  }
  return word;
}

// Such as "$TOKEN" or $(cat token.txt), which only say where the secret is.
bool is_left_to_the_shell(std::string_view word) {
  if (!word.starts_with('\'')) word = without_quotes(word);
  if (word.starts_with("Bearer ")) word.remove_prefix(word.find(' ') + 1);
  if (word.starts_with("$(")) return word.ends_with(')');
  if (word.starts_with('`')) return word.ends_with('`');
  if (!word.starts_with('$')) return false;
  const bool braced = word.starts_with("${") && word.ends_with('}');
  const std::string_view name = braced ? word.substr(2, word.size() - 3) : word.substr(1);
  return std::all_of(name.begin(), name.end(),
                     [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

// Adds those that the user's own shell put in from a variable, which may stand anywhere.
std::vector<Secret> with_those_of_environment(std::string_view text, std::vector<Secret> found) {
  constexpr size_t kShortest = 8;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view whole = *entry;
    const std::string_view name = whole.substr(0, whole.find('='));
    const std::string_view value = whole.substr(std::min(name.size() + 1, whole.size()));
    if (value.size() < kShortest || value.starts_with('/')) continue;
    for (size_t at = text.find(value); at != std::string_view::npos && is_secret_name(name);
         at = text.find(value, at + value.size())) {
      const auto overlaps = [&](const Secret& other) {
        return at < other.start + other.size && other.start < at + value.size();
      };
      if (std::none_of(found.begin(), found.end(), overlaps)) {
        found.push_back({at, value.size(), std::string(name)});
      }
    }
  }
  std::sort(found.begin(), found.end(),
            [](const Secret& a, const Secret& b) { return a.start < b.start; });
  return found;
}

std::vector<Secret> secrets_of_driver(std::string_view driver) {
  if (!driver.starts_with(kCommandPrefix)) return {};
  std::vector<Secret> found = find_secrets(driver);
  std::erase_if(found, [&](const Secret& secret) {
    return is_left_to_the_shell(driver.substr(secret.start, secret.size));
  });
  return with_those_of_environment(driver, std::move(found));
}

std::vector<Secret> secrets_of_option(const std::string& key, std::string_view value) {
  if (is_secret_name(key) && may_be_secret(value)) return {{0, value.size(), variable_for(key)}};
  return with_those_of_environment(value, find_secrets(value));
}

std::vector<Piece> cut_out(const std::string& text, const std::vector<Secret>& found) {
  std::vector<Piece> pieces;
  size_t done = 0;
  for (const Secret& secret : found) {
    pieces.push_back({text.substr(done, secret.start - done)});
    pieces.push_back({reference_to(secret.variable), true});
    done = secret.start + secret.size;
  }
  pieces.push_back({text.substr(done)});
  return pieces;
}

std::string joined(const std::vector<Piece>& pieces) {
  std::string text;
  for (const Piece& piece : pieces) text += piece.text;
  return text;
}

}  // namespace

std::string hidden_driver(const std::string& driver) {
  return joined(cut_out(driver, secrets_of_driver(driver)));
}

std::vector<Piece> hidden_option(const std::string& key, const std::string& value) {
  return cut_out(value, secrets_of_option(key, value));
}

std::map<std::string, std::string> hidden_options(std::map<std::string, std::string> options) {
  for (auto& [key, value] : options) value = joined(hidden_option(key, value));
  return options;
}

Known::Known(const std::string& driver, const std::map<std::string, std::string>& options) {
  for (const Secret& secret : secrets_of_driver(driver)) {
    add(without_quotes(driver.substr(secret.start, secret.size)), secret.variable);
  }
  for (const auto& [key, value] : options) {
    for (const Secret& secret : secrets_of_option(key, value)) {
      add(value.substr(secret.start, secret.size), secret.variable);
    }
  }
  // One may be a part of another.
  std::sort(replacements_.begin(), replacements_.end(),
            [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
}

void Known::add(std::string_view written, const std::string& variable) {
  // A shorter one would be found in every message.
  constexpr size_t kShortest = 4;
  if (written.starts_with("Bearer ")) written.remove_prefix(written.find(' ') + 1);
  if (written.size() >= kShortest) replacements_.emplace_back(written, reference_to(variable));
}

std::string Known::hidden(std::string text) const {
  for (const auto& [secret, reference] : replacements_) {
    for (size_t at = text.find(secret); at != std::string::npos;
         at = text.find(secret, at + reference.size())) {
      text.replace(at, secret.size(), reference);
    }
  }
  return text;
}

}  // namespace nnconform::secrets
