#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Keeps the secrets in a driver's command and options out of whatever is printed or stored. Each is
// replaced by a shell variable, such as ${TOKEN}. Hiding a text again changes nothing.
namespace nnconform::secrets {

// A value of --driver.
std::string hidden_driver(const std::string& driver);
std::map<std::string, std::string> hidden_options(std::map<std::string, std::string> options);

struct Piece {
  std::string text;
  bool is_variable = false;
};

// The value of one --driver-option, for a caller that must quote the text and not the variables.
std::vector<Piece> hidden_option(const std::string& key, const std::string& value);

// For what a driver says, which may repeat what it was given.
class Known {
 public:
  Known(const std::string& driver, const std::map<std::string, std::string>& options);

  std::string hidden(std::string text) const;

 private:
  void add(std::string_view written, const std::string& variable);

  std::vector<std::pair<std::string, std::string>> replacements_;
};

}  // namespace nnconform::secrets
