#include "wasm/bindings/tape.hpp"

namespace gridlight {
namespace {

double address_of(const void* data) { return static_cast<double>(reinterpret_cast<uintptr_t>(data)); }

}  // namespace

uintptr_t Tape::write(Value value) {
  value_ = std::move(value);
  words_.clear();
  append(value_);
  return reinterpret_cast<uintptr_t>(words_.data());
}

// The type, then: a number; or a word's address; or a count and as many (key, value) pairs; or an address and a size in
// bytes.
void Tape::append(const Value& value) {
  words_.push_back(static_cast<double>(value.type()));
  switch (value.type()) {
    case Value::Type::Null: break;
    case Value::Type::Boolean:
    case Value::Type::Number: words_.push_back(value.number()); break;
    case Value::Type::List:
    case Value::Type::Record:
      words_.push_back(static_cast<double>(value.fields().size()));
      for (const Value::Field& field : value.fields()) {
        if (field.key != nullptr) words_.push_back(address_of(field.key));
        append(field.value);
      }
      break;
    case Value::Type::Word: words_.push_back(address_of(value.elements<char>().data())); break;
    default: {
      const auto bytes = value.elements<char>();
      words_.push_back(address_of(bytes.data()));
      words_.push_back(static_cast<double>(bytes.size()));
    }
  }
}

}  // namespace gridlight
