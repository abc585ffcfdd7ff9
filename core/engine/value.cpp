#include "core/engine/value.hpp"

#include <array>
#include <cstring>

namespace gridlight {

Value::Value() = default;
Value::Value(std::nullopt_t) {}
Value::Value(bool flag) : type_(Type::Boolean), number_(flag ? 1 : 0) {}
Value::Value(double number) : type_(Type::Number), number_(number) {}
Value::Value(const char* text) : Value(std::string_view(text)) {}
Value::Value(std::string_view text) : type_(Type::Text), text_(text) {}
Value::Value(std::string text) : type_(Type::Text), text_(std::move(text)) {}
Value::Value(Point point) : Value(numbers(std::array{point.x, point.y})) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::list() {
  Value value;
  value.type_ = Type::List;
  return value;
}

Value Value::record() {
  Value value;
  value.type_ = Type::Record;
  value.fields_.reserve(10);
  return value;
}

Value Value::bulk(Type type, std::span<const std::byte> data) {
  Value value(data.size());
  value.type_ = type;
  if (data.empty()) return value;
  value.bulk_.resize((data.size() + 7) / 8);
  std::memcpy(value.bulk_.data(), data.data(), data.size());
  return value;
}

Value Value::points(std::span<const Point> points) { return bulk(Type::Points, std::as_bytes(points)); }
Value Value::numbers(std::span<const int32_t> numbers) { return bulk(Type::Numbers, std::as_bytes(numbers)); }
Value Value::bytes(std::span<const uint8_t> bytes) { return bulk(Type::Bytes, std::as_bytes(bytes)); }
Value Value::int32s(std::span<const int32_t> numbers) { return bulk(Type::Int32s, std::as_bytes(numbers)); }
Value Value::float64s(std::span<const double> numbers) { return bulk(Type::Float64s, std::as_bytes(numbers)); }

Value& Value::push(Value item) {
  fields_.push_back({nullptr, std::move(item)});
  return *this;
}

Value& Value::set(Key key, Value value) & {
  for (Field& field : fields_) {
    if (field.key[0] == key.text[0] && std::strcmp(field.key, key.text) == 0) {
      field.value = std::move(value);
      return *this;
    }
  }
  fields_.push_back({key.text, std::move(value)});
  return *this;
}

Value* Value::find(std::string_view key) {
  if (type_ != Type::Record) return nullptr;
  for (Field& field : fields_) {
    if (field.key[0] == key[0] && key == field.key) return &field.value;
  }
  return nullptr;
}

const Value& Value::operator[](std::string_view key) const {
  static const Value kNull;
  const Value* found = const_cast<Value*>(this)->find(key);
  return found != nullptr ? *found : kNull;
}

const Value& Value::item(size_t index) const { return fields_[index].value; }

}  // namespace gridlight
