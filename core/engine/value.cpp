#include "core/engine/value.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace gridlight {

namespace {

// A list or a record has room for this many, or else for the next power of two.
constexpr size_t kLeastFields = 16;

// Replies do not count against the memory budget of the search that made them.
std::byte* reallocate(void* block, size_t bytes) {
  void* moved = std::realloc(block, bytes);
  if (moved == nullptr) std::abort();
  return static_cast<std::byte*>(moved);
}

}  // namespace

Value::Value(const char* text) : Value(std::string_view(text)) {}
Value::Value(std::string_view text) : Value(copy_of(Type::Text, std::as_bytes(std::span(text)))) {}
Value::Value(Point point) : Value(numbers(std::array{point.x, point.y})) {}

Value::Value(const Value& other) : type_(other.type_) {
  if (has_fields()) {
    for (Field field : other.fields()) append(field.key, field.value);
  } else if (type_ > Type::Word) {
    type_ = Type::Null;
    *this = copy_of(other.type_, other.elements<std::byte>());
  } else {
    size_ = other.size_;
    content_ = other.content_;
  }
}

void Value::release() {
  for (const Field& field : fields()) field.~Field();
  std::free(content_.block);
}

Value Value::word(std::string_view literal) {
  return {Type::Word, std::as_writable_bytes(std::span(const_cast<char*>(literal.data()), literal.size()))};
}

Value Value::list() { return {Type::List, {}}; }
Value Value::record() { return {Type::Record, {}}; }

Value Value::copy_of(Type type, std::span<const std::byte> data) {
  if (data.empty()) return {type, {}};
  std::byte* block = reallocate(nullptr, data.size());
  std::memcpy(block, data.data(), data.size());
  return {type, {block, data.size()}};
}

Value Value::points(std::span<const Point> points) { return copy_of(Type::Points, std::as_bytes(points)); }
Value Value::numbers(std::span<const int32_t> numbers) { return copy_of(Type::Numbers, std::as_bytes(numbers)); }
Value Value::bytes(std::span<const uint8_t> bytes) { return copy_of(Type::Bytes, std::as_bytes(bytes)); }
Value Value::int32s(std::span<const int32_t> numbers) { return copy_of(Type::Int32s, std::as_bytes(numbers)); }
Value Value::float64s(std::span<const double> numbers) { return copy_of(Type::Float64s, std::as_bytes(numbers)); }

std::span<const Value::Field> Value::fields() const { return has_fields() ? elements<Field>() : std::span<Field>(); }

// Nothing points at a Value, so realloc may move the fields.
[[gnu::noinline]] Value& Value::append(const char* key, Value& value) {
  const size_t count = size_ / sizeof(Field);
  if (count == 0 || (count >= kLeastFields && std::has_single_bit(count))) {
    content_.block = reallocate(content_.block, std::max(kLeastFields, 2 * count) * sizeof(Field));
  }
  new (static_cast<Field*>(content_.block) + count) Field{key, std::move(value)};
  size_ += sizeof(Field);
  return *this;
}

Value& Value::push(Value item) { return append(nullptr, item); }

Value& Value::set(Key key, Value value) & {
  Value* old = find(key.text);
  if (old == nullptr) return append(key.text, value);
  *old = std::move(value);
  return *this;
}

Value* Value::find(const char* key) {
  if (type_ != Type::Record) return nullptr;
  for (const Field& field : fields()) {
    if (field.key[0] == key[0] && std::strcmp(field.key, key) == 0) return const_cast<Value*>(&field.value);
  }
  return nullptr;
}

const Value& Value::operator[](const char* key) const {
  static const Value kNull;
  const Value* found = const_cast<Value*>(this)->find(key);
  return found != nullptr ? *found : kNull;
}

const Value& Value::item(size_t index) const { return fields()[index].value; }

}  // namespace gridlight
