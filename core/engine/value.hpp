// What a command answers with: a tree that becomes a JavaScript value, with bulk data as typed arrays.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/grid/point.hpp"
#include "core/memory/array.hpp"

namespace gridlight {

// A string literal. Its address never changes, so JavaScript decodes each key once.
struct Key {
  consteval Key(const char* literal) : text(literal) {}
  const char* text;
};

class Value {
 public:
  enum class Type : uint8_t {
    Null,
    Boolean,
    Number,
    Word,
    Text,
    List,
    Record,
    Points,
    Numbers,
    Bytes,
    Int32s,
    Float64s,
    SharedPoints
  };
  struct Field;

  Value() = default;
  Value(std::nullopt_t) {}
  Value(bool flag) : type_(Type::Boolean), content_{.number = flag ? 1.0 : 0.0} {}
  Value(double number) : type_(Type::Number), content_{.number = number} {}
  template <std::integral T>
  Value(T number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(Point point);  // [x, y]
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  Value(const Value& other);
  Value(Value&& other) noexcept
      : type_(std::exchange(other.type_, Type::Null)), size_(other.size_), content_(other.content_) {}
  Value& operator=(Value other) noexcept {
    std::swap(type_, other.type_);
    std::swap(size_, other.size_);
    std::swap(content_, other.content_);
    return *this;
  }
  ~Value() {
    if (type_ > Type::Word) release();
  }

  // The whole of a string literal, which JavaScript decodes only once.
  static Value word(std::string_view literal);
  static Value list();
  static Value record();
  static Value points(std::span<const Point> points);      // [[x, y], ...]
  static Value numbers(std::span<const int32_t> numbers);  // A plain array.
  static Value bytes(std::span<const uint8_t> bytes);      // Uint8Array
  static Value int32s(std::span<const int32_t> numbers);   // Int32Array
  static Value float64s(std::span<const double> numbers);  // Float64Array

  // These take over the buffer's memory, where the others copy.
  static Value numbers(Buffer<int32_t>&& numbers) { return {Type::Numbers, numbers.give_up()}; }
  static Value int32s(Buffer<int32_t>&& numbers) { return {Type::Int32s, numbers.give_up()}; }
  static Value float64s(Buffer<double>&& numbers) { return {Type::Float64s, numbers.give_up()}; }
  static Value numbers(Array<int32_t>&& numbers) { return {Type::Numbers, numbers.give_up()}; }
  static Value bytes(Array<uint8_t>&& bytes) { return {Type::Bytes, bytes.give_up()}; }
  static Value int32s(Array<int32_t>&& numbers) { return {Type::Int32s, numbers.give_up()}; }
  static Value float64s(Array<double>&& numbers) { return {Type::Float64s, numbers.give_up()}; }
  // Lists of points, of one length, that share their [x, y]. The words are the number of points, the length, the
  // points, and then each list's indices among them.
  static Value shared_points(Buffer<int32_t>&& words) { return {Type::SharedPoints, words.give_up()}; }

  Value& push(Value item);
  // Replaces the field if it is there already.
  Value& set(Key key, Value value) &;
  Value&& set(Key key, Value value) && { return std::move(set(key, std::move(value))); }

  Type type() const { return type_; }
  bool is_null() const { return type_ == Type::Null; }
  double number() const { return content_.number; }
  bool flag() const { return content_.number != 0; }
  std::string text() const { return {static_cast<const char*>(content_.block), size_}; }
  template <class T>
  std::span<const T> elements() const {
    return {static_cast<const T*>(content_.block), size_ / sizeof(T)};
  }
  // A record's fields, or a list's items with no keys.
  std::span<const Field> fields() const;
  Value* find(const char* key);
  // Null if there is no such field.
  const Value& operator[](const char* key) const;
  const Value& item(size_t index) const;

 private:
  union Content {
    double number;
    void* block;  // Owned and from malloc, except for a Word.
  };

  Value(Type type, std::span<std::byte> block) : type_(type), size_(block.size()), content_{.block = block.data()} {}
  static Value copy_of(Type type, std::span<const std::byte> data);
  bool has_fields() const { return type_ == Type::List || type_ == Type::Record; }
  Value& append(const char* key, Value& value);
  void release();

  Type type_ = Type::Null;
  uint32_t size_ = 0;  // The bytes of the block that are in use.
  Content content_{};
};

struct Value::Field {
  const char* key;
  Value value;
};

}  // namespace gridlight
