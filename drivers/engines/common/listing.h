// Pieces of the text in which an adapter lists what it gives its engine.
#pragma once

#include <sstream>
#include <string>

namespace nnconform::engines {

// What `text_of` gives for each item, with commas between.
template <class Items, class TextOf>
std::string joined(const Items& items, TextOf text_of) {
  std::ostringstream text;
  const char* separator = "";
  for (const auto& item : items) {
    text << separator << text_of(item);
    separator = ", ";
  }
  return text.str();
}

template <class Numbers>
std::string bracketed(const Numbers& numbers) {
  return "[" + joined(numbers, [](auto number) { return +number; }) + "]";
}

}  // namespace nnconform::engines
