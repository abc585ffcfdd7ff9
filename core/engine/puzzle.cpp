#include "core/engine/puzzle.hpp"

#include "core/memory/edition.hpp"

namespace gridlight {

std::string& Puzzle::attachment(std::string_view name) {
  for (auto& [known, bytes] : attachments_) {
    if (known == name) return *bytes;
  }
  return *attachments_.emplace_back(name, std::make_unique<std::string>()).second;
}

const Document& Puzzle::document() {
  if (document_) return *document_;
  return is_for_games() ? document_.emplace() : document_.emplace(std::move(attachment("text")));
}

Puzzle::Holder& Puzzle::slot(const void* tag) {
  for (auto& [known, holder] : kept_) {
    if (known == tag) return holder;
  }
  return kept_.emplace_back(tag, Holder(nullptr, nullptr)).second;
}

}  // namespace gridlight
