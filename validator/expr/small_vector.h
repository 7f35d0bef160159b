#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

namespace nnconform {

// A vector of plain values that keeps its first few in place. Validation makes dozens of short
// lists for each operation, and a library for this would be one more that an embedder needs.
template <class T, size_t InPlace = 96 / sizeof(T)>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  SmallVector() {}  // NOLINT(modernize-use-equals-default): that would zero the storage.
  explicit SmallVector(size_t count) {
    reserve(count);
    for (; size_ < count; ++size_) new (data_ + size_) T();
  }
  SmallVector(const SmallVector& other) { append(other.begin(), other.end()); }
  SmallVector(SmallVector&& other) noexcept { take(other); }
  SmallVector& operator=(SmallVector other) noexcept {
    release();
    take(other);
    return *this;
  }
  ~SmallVector() { release(); }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  T& operator[](size_t index) { return data_[index]; }
  const T& operator[](size_t index) const { return data_[index]; }

  void reserve(size_t count) {
    if (count > capacity_) grow(count);
  }
  void push_back(T item) {
    reserve(size_ + 1);
    new (data_ + size_++) T(item);
  }
  template <class Value>
  void emplace_back(Value value) {
    push_back(T(value));
  }

 private:
  T* in_place() { return reinterpret_cast<T*>(storage_); }

  void append(const T* first, const T* last) {
    reserve(size_ + (last - first));
    for (; first != last; ++first) new (data_ + size_++) T(*first);
  }

  [[gnu::noinline]] void grow(size_t count) {
    const size_t capacity = count > 2 * capacity_ ? count : 2 * capacity_;
    T* larger = static_cast<T*>(::operator new(capacity * sizeof(T)));
    std::memcpy(static_cast<void*>(larger), data_, size_ * sizeof(T));
    release();
    data_ = larger;
    capacity_ = capacity;
  }

  void release() {
    if (data_ != in_place()) ::operator delete(data_);
  }

  void take(SmallVector& other) {
    size_ = other.size_;
    capacity_ = other.capacity_;
    if (other.data_ == other.in_place()) {
      data_ = in_place();
      for (size_t i = 0; i < size_ && i < InPlace; ++i) new (data_ + i) T(other.data_[i]);
      return;
    }
    data_ = other.data_;
    other.data_ = other.in_place();
    other.size_ = 0;
    other.capacity_ = InPlace;
  }

  T* data_ = in_place();
  size_t size_ = 0;
  size_t capacity_ = InPlace;
  alignas(T) std::byte storage_[InPlace * sizeof(T)];
};

}  // namespace nnconform
