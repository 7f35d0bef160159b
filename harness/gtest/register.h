#pragma once

#include <functional>
#include <string>
#include <utility>

#include <gtest/gtest.h>

// The library does not link GoogleTest, so that a program can bring any version of it.
namespace nnconform {

inline void register_test(const std::string& suite, const std::string& name,
                          const std::string& file, int line, std::function<void()> body) {
  class Test : public testing::Test {
   public:
    explicit Test(const std::function<void()>& run) : run_(run) {}
    void TestBody() override { run_(); }

   private:
    const std::function<void()>& run_;
  };
  testing::RegisterTest(suite.c_str(), name.c_str(), nullptr, nullptr, file.c_str(), line,
                        [body = std::move(body)]() -> testing::Test* { return new Test(body); });
}

}  // namespace nnconform
