#pragma once

#include <string>
#include <string_view>
#include <vector>

// Recognizes passwords, tokens and keys by what they are called and where they stand.
namespace nnconform::secrets {

struct Secret {
  size_t start;
  size_t size;           // With its quotes, if it has any.
  std::string variable;  // A name for it, such as TOKEN.
};

// Whether a variable or an option of this name holds a secret: API_KEY does, and max_tokens not.
bool is_secret_name(std::string_view name);
// False for a setting such as "no", and for the path of a file, whatever they are called.
bool may_be_secret(std::string_view value);
// "--api-key" gives API_KEY.
std::string variable_for(std::string_view name);

// Those of a shell command or of an option's value, in order.
std::vector<Secret> find_secrets(std::string_view text);

}  // namespace nnconform::secrets
