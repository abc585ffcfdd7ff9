// What commands work on: one input, and whatever has been read or prepared from it. It lives for one call of solve(),
// or for all the queries of a loaded map.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/memory/buffer.hpp"
#include "core/text/document.hpp"

namespace gridlight {

class Puzzle {
 public:
  // Named bytes from the caller: "text", or bulk data such as a grid's cells. Empty if there are none of that name.
  std::string& attachment(std::string_view name);

  // The attachment "text", as lines.
  const Document& document();

  // Kept objects, one of each type. keep() replaces the last one of its type.
  template <class T>
  T* kept() {
    return static_cast<T*>(slot(&kTag<T>).get());
  }
  template <class T, class... Arguments>
  T& keep(Arguments&&... arguments) {
    Holder made(new T(std::forward<Arguments>(arguments)...), [](void* object) { delete static_cast<T*>(object); });
    return *static_cast<T*>((slot(&kTag<T>) = std::move(made)).get());
  }
  template <class T>
  void drop() {
    slot(&kTag<T>).reset();
  }

  MemoryBudget memory;  // Declared first, since kept objects give their memory back to it.
  Notes notes;

 private:
  using Holder = std::unique_ptr<void, void (*)(void*)>;
  template <class T>
  static inline char kTag = 0;  // Its address names the type.

  Holder& slot(const void* tag);

  std::vector<std::pair<std::string, std::unique_ptr<std::string>>> attachments_;
  std::optional<Document> document_;
  std::vector<std::pair<const void*, Holder>> kept_;
};

}  // namespace gridlight
