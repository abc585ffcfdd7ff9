// What a command answers with: a tree that becomes a JavaScript value, with bulk data as typed arrays.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/point.hpp"

namespace gridlight {

// A string literal. Its address never changes, so JavaScript decodes each key once.
struct Key {
  consteval Key(const char* literal) : text(literal) {}
  const char* text;
};

class Value {
 public:
  // wasm/api/tape.ts has the same list.
  enum class Type : uint8_t { Null, Boolean, Number, Text, List, Record, Points, Numbers, Bytes, Int32s, Float64s };
  struct Field;

  Value();
  Value(std::nullopt_t);
  Value(bool flag);
  Value(double number);
  template <std::integral T>
  Value(T number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Point point);  // [x, y]
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  static Value list();
  static Value record();
  static Value points(std::span<const Point> points);      // [[x, y], ...]
  static Value numbers(std::span<const int32_t> numbers);  // A plain array.
  static Value bytes(std::span<const uint8_t> bytes);      // Uint8Array
  static Value int32s(std::span<const int32_t> numbers);   // Int32Array
  static Value float64s(std::span<const double> numbers);  // Float64Array

  Value& push(Value item);
  // Replaces the field if it is there already.
  Value& set(Key key, Value value) &;
  Value&& set(Key key, Value value) && { return std::move(set(key, std::move(value))); }

  Type type() const { return type_; }
  bool is_null() const { return type_ == Type::Null; }
  double number() const { return number_; }
  bool flag() const { return number_ != 0; }
  const std::string& text() const { return text_; }
  template <class T>
  std::span<const T> elements() const {
    return {reinterpret_cast<const T*>(bulk_.data()), static_cast<size_t>(number_) / sizeof(T)};
  }
  // A record's fields, or a list's items with no keys.
  const std::vector<Field>& fields() const { return fields_; }
  Value* find(std::string_view key);
  // Null if there is no such field.
  const Value& operator[](std::string_view key) const;
  const Value& item(size_t index) const;

 private:
  static Value bulk(Type type, std::span<const std::byte> data);

  Type type_ = Type::Null;
  double number_ = 0;  // For bulk data, its size in bytes.
  std::string text_;
  std::vector<uint64_t> bulk_;
  std::vector<Field> fields_;
};

struct Value::Field {
  const char* key;
  Value value;
};

}  // namespace gridlight
