#include "harness/secrets/find.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <initializer_list>
#include <utility>

#include "suite/common/letter_case.h"

namespace nnconform::secrets {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Words words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }
bool is_in_name(char c) { return is_alphanumeric(c) || c == '_' || c == '-' || c == '.'; }
bool is_quote(char c) { return c == '"' || c == '\''; }

// "hfToken_2" gives "hf" and "token".
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  int before = '_';
  for (const unsigned char c : name) {
    if (std::isalpha(c) != 0) {
      if (std::isalpha(before) == 0 || (std::isupper(c) != 0 && std::islower(before) != 0)) {
        words.emplace_back();
      }
      words.back() += static_cast<char>(std::tolower(c));
    }
    before = c;
  }
  return words;
}

// The services that issue these start them in a way that is meant to be recognized.
bool is_issued_token(std::string_view word) {
  constexpr size_t kShortest = 20;
  const Words starts = {"ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "xoxb-", "AKIA"};
  return word.size() >= kShortest &&
         std::any_of(starts.begin(), starts.end(), [&](auto s) { return word.starts_with(s); });
}

// Reads as much of the shell's syntax as it takes to see where a value ends.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  std::vector<Secret> scan() && {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (is_in_name(c)) {
        take_name();
        continue;
      }
      if (is_quote(c) && (quote_ == 0 || quote_ == c)) quote_ = quote_ == 0 ? c : '\0';
      at_ += c == '\\' && quote_ != '\'' ? 2 : 1;
    }
    return std::move(found_);
  }

 private:
  char peek(size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  size_t next_of(std::string_view marks, size_t from) const {
    return std::min(text_.find_first_of(marks, from), text_.size());
  }
  size_t past(std::string_view marks, size_t from) const {
    return std::min(text_.find_first_not_of(marks, from), text_.size());
  }

  void take_name() {
    const size_t start = at_;
    while (is_in_name(peek(at_))) ++at_;
    const std::string_view name = text_.substr(start, at_ - start);
    const std::string_view program = std::exchange(program_, program_after(name));
    const std::string_view previous = std::exchange(previous_, name);
    if (text_.substr(at_).starts_with("://")) {
      take_login(name);
    } else if (is_issued_token(name)) {
      add(start, at_, "TOKEN");
    } else if (program == "sshpass" && name.starts_with("-p")) {
      add_word(past(" ", start + 2), "PASSWORD");
    } else if (program == "curl" && is_among(name, {"-u", "--user"})) {
      add_word(past(" =", at_), "LOGIN");
    } else if (name == "Bearer" && peek(at_) == ' ') {
      add_word(past(" ", at_), "TOKEN");
    } else if (is_secret_name(name)) {
      const bool is_one_argument =
          name.starts_with('-') || is_among(previous, {"env", "export", "-e", "--env"});
      take_value(name, start > 0 && is_quote(text_[start - 1]), is_one_argument);
    }
  }

  // Only for these two does a short option stand for a password. `ssh -p` gives a port.
  std::string_view program_after(std::string_view name) const {
    if (is_among(name, {"sshpass", "curl"})) return name;
    return program_ == "sshpass" ? "" : program_;
  }

  void take_value(std::string_view name, bool opens_quotes, bool is_one_argument) {
    const std::string variable = variable_for(name);
    const size_t closing_quote = next_of({&quote_, 1}, at_);
    if (peek(at_) == '=' && opens_quotes && is_one_argument && quote_ != 0) {
      add(at_ + 1, closing_quote, variable);
    } else if (peek(at_) == '=') {
      add_word(at_ + 1, variable);
    } else if (peek(at_) == ':' && opens_quotes && quote_ != 0) {  // An HTTP header.
      add(past(" ", at_ + 1), closing_quote, variable);
    } else if (opens_quotes && text_.substr(at_).starts_with("\":")) {  // JSON.
      if (quote_ == '"') quote_ = 0;
      at_ = past(" ", at_ + 2);
      if (peek(at_) != '"') return;
      add(at_ + 1, next_of("\"", at_ + 1), variable);
      ++at_;
    } else if (name.starts_with('-') && peek(at_) == ' ' && peek(past(" ", at_)) != '-') {
      add_word(past(" ", at_), variable);
    }
  }

  // What stands between "://" and "@". Alone there, in a web address, it is a token.
  void take_login(std::string_view scheme) {
    const size_t start = at_ + 3;
    const size_t colon = next_of(":/ \t\n'\"@", start);
    // A password that was not escaped may hold a slash. A port is followed by one too.
    const bool is_port = peek(past("0123456789", colon + 1)) == '/';
    const size_t end = next_of(peek(colon) == ':' && !is_port ? " \t\n'\"" : "/ \t\n'\"", start);
    const size_t login = text_.substr(start, end - start).rfind('@');
    if (login == std::string_view::npos) return;
    if (peek(colon) == ':') {
      add(colon + 1, start + login, "PASSWORD");
    } else if (lower_case(scheme).find("http") != std::string::npos) {
      add(start, start + login, "TOKEN");
    }
  }

  size_t end_of_word(size_t end) const {
    constexpr std::string_view kEnds = " \t\n;&|<>)";
    // Inside quotes, a quote of the same kind is written in one of these ways.
    const std::string_view nested = quote_ == '"' ? R"(\")" : R"('\'')";
    const auto past_closing = [&](size_t from, std::string_view mark) {
      const size_t closing = text_.find(mark, from);
      return closing == std::string_view::npos ? text_.size() : closing + mark.size();
    };
    while (end < text_.size() && kEnds.find(text_[end]) == std::string_view::npos) {
      const std::string_view rest = text_.substr(end);
      if (quote_ != 0 && rest.starts_with(nested)) {
        end = past_closing(end + nested.size(), nested);
      } else if (rest[0] == quote_) {
        break;
      } else if (rest.starts_with("$(")) {
        end = past_closing(end, ")");
      } else if (is_quote(rest[0]) || rest[0] == '`') {
        for (++end; end < text_.size() && text_[end] != rest[0]; ++end) {
          if (text_[end] == '\\' && rest[0] == '"') ++end;
        }
        ++end;
      } else {
        end += rest[0] == '\\' ? 2 : 1;
      }
    }
    return std::min(end, text_.size());
  }

  void add_word(size_t start, const std::string& variable) {
    add(start, end_of_word(start), variable);
  }

  void add(size_t start, size_t end, const std::string& variable) {
    if (start >= end) return;
    if (may_be_secret(text_.substr(start, end - start))) {
      found_.push_back({start, end - start, variable});
    }
    at_ = end;
  }

  std::string_view text_;
  size_t at_ = 0;
  char quote_ = 0;  // The one that is open.
  std::string_view previous_;
  std::string_view program_;
  std::vector<Secret> found_;
};

}  // namespace

bool is_secret_name(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  if (words.empty() || name == "PWD" || is_among(words.front(), {"no", "use", "ask"}) ||
      is_among(words.back(), {"file", "path", "dir", "url", "authentication"})) {
    return false;
  }
  const auto is_plainly_secret = [](const std::string& word) {
    const Words ends = {"token",         "secret",     "password",    "passwd",
                        "passphrase",    "credential", "apikey",      "accesskey",
                        "authorization", "secretkey",  "credentials", "cookie",
                        "sshpass",       "jwt"};
    return std::any_of(ends.begin(), ends.end(), [&](auto end) { return word.ends_with(end); });
  };
  return std::any_of(words.begin(), words.end(), is_plainly_secret) ||
         is_among(words.back(), {"key", "pass", "pwd", "pw", "pat", "auth", "sig", "signature"});
}

bool may_be_secret(std::string_view value) {
  // A key in base64 may start with a slash too.
  std::error_code ignored;
  if (value.starts_with("./") || value.starts_with("~/") ||
      (value.starts_with('/') && std::filesystem::exists(value, ignored))) {
    return false;
  }
  return !is_among(lower_case(value), {"", "0", "1", "no", "yes", "false", "true", "off", "on"});
}

std::string variable_for(std::string_view name) {
  std::string variable;
  for (const unsigned char c : name) {
    if (variable.empty() && std::isalpha(c) == 0) continue;
    variable += std::isalnum(c) != 0 ? static_cast<char>(std::toupper(c)) : '_';
  }
  return variable;
}

std::vector<Secret> find_secrets(std::string_view text) { return Scanner(text).scan(); }

}  // namespace nnconform::secrets
