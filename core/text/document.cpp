#include "core/text/document.hpp"

#include <algorithm>

#include "core/grid/simd.hpp"
#include "core/text/alphabet.hpp"

namespace gridlight {
namespace {

bool is_ascii(std::string_view text) {
  uint8_t all = 0;
  for (const char c : text) all |= static_cast<uint8_t>(c);
  return all < 0x80;
}

// One space for one non-breaking space, so that columns stay as an editor counts them.
void simplify_spaces(std::string& text) {
  size_t kept = 0;
  for (size_t i = 0; i < text.size();) {
    const std::string_view rest(&text[i], text.size() - i);
    // The second byte tells these five from nearly all other characters. The string ends with a null.
    const bool may_be_space = text[i + 1] == '\x80' || text[i + 1] == '\xA0' || text[i + 1] == '\xBB';
    if (may_be_space && (rest.starts_with("\uFEFF") || rest.starts_with("\u200B"))) {
      i += 3;
    } else if (may_be_space &&
               (rest.starts_with("\u00A0") || rest.starts_with("\u202F") || rest.starts_with("\u2007"))) {
      i += rest[0] == '\xC2' ? 2 : 3;
      text[kept++] = ' ';
    } else {
      text[kept++] = text[i++];
    }
  }
  text.resize(kept);
}

size_t find_line_end(std::string_view text, size_t from) {
  for (; from + 16 <= text.size(); from += 16) {
    const auto chunk = load_vector<U8x16>(text.data() + from);
    if (const uint32_t ends = lane_bits((chunk == '\n') | (chunk == '\r'))) return from + std::countr_zero(ends);
  }
  while (from < text.size() && text[from] != '\n' && text[from] != '\r') ++from;
  return from;
}

// Three or more backticks or tildes, then at most a language's name. Tildes alone could be a row of water.
bool opens_fence(const Line& line) {
  return line.text.starts_with("```") ||
         (line.text.starts_with("~~~") && line.text.find_first_of("~.#", 3) == std::string_view::npos);
}

bool is_title(const Line& line, std::string_view symbols_allowed) {
  const Alphabet alphabet(symbols_allowed);
  if (alphabet.has_all_of(line.text)) return false;
  size_t symbols = 0;
  size_t foreign = 0;
  for (const char c : line.text) {
    if (c == ' ' || c == '\t' || (c & 0xC0) == 0x80) continue;
    ++symbols;
    foreign += symbols_allowed.contains(c) ? 0 : 1;
  }
  return foreign > 0 && (line.blank_follows || 2 * foreign > symbols);
}

Line tail(Line line, size_t from) {
  const std::string_view rest = trim(line.text.substr(from));
  line.indent += static_cast<int>(rest.data() - line.text.data());
  line.text = rest;
  return line;
}

std::optional<Line> field_value(const Line& comment, std::string_view name) {
  const size_t colon = comment.text.find(':');
  if (colon == std::string_view::npos || !equal_ignoring_case(trim(comment.text.substr(0, colon)), name)) return {};
  return tail(comment, colon + 1);
}

}  // namespace

void Notes::add(std::string note) {
  if (std::ranges::find(notes_, note) == notes_.end()) notes_.push_back(std::move(note));
}

std::optional<Line> Body::field(std::string_view name) const {
  for (const Line& comment : comments) {
    if (auto value = field_value(comment, name)) return value;
  }
  return std::nullopt;
}

std::string Body::kept_comments(char marker, std::initializer_list<std::string_view> dropped_fields) const {
  std::string out;
  const auto keep = [&](const Line& line) {
    const auto is_field = [&](std::string_view name) { return field_value(line, name).has_value(); };
    if (!line.text.empty() && std::ranges::none_of(dropped_fields, is_field)) {
      out += concat({marker, ' ', line.text, '\n'});
    }
  };
  if (title && !title->text.contains(':')) keep(*title);  // With a colon, it could turn into a field.
  for (const Line& comment : comments) keep(comment);
  return out;
}

Document::Document(std::string text) : text_(std::move(text)) {
  if (!is_ascii(text_)) simplify_spaces(text_);
  split_lines();
  open_fence();
}

void Document::split_lines() {
  const std::string_view text = text_;
  int number = 1;
  for (size_t begin = 0; begin < text.size(); ++number) {
    const size_t end = find_line_end(text, begin);
    const std::string_view whole = text.substr(begin, end - begin);
    if (const std::string_view kept = trim(whole); !kept.empty()) {
      if (lines_.size() == kMaxLines) {
        fault_ = bad_input({number, 1}, "too many lines", concat({"at most ", kMaxLines, " lines, the limit"})).error();
        lines_.clear();
        return;
      }
      lines_.push_back({kept, number, static_cast<int>(kept.data() - whole.data())});
    } else if (!lines_.empty()) {
      lines_.back().blank_follows = true;
    }
    begin = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
}

void Document::open_fence() {
  const auto opening = std::ranges::find_if(lines_, opens_fence);
  if (opening == lines_.end()) return;
  const std::string_view mark = opening->text.substr(0, 3);
  auto closing = std::find_if(opening + 1, lines_.end(), [&](const Line& l) { return l.text.starts_with(mark); });
  if (closing == lines_.end() && mark == "~~~") return;
  block_ = {opening->number + 1, closing == lines_.end() ? INT32_MAX : closing->number - 1};
  if (opening + 1 == lines_.end()) {  // A selection that caught only the closing fence.
    block_ = {1, opening->number - 1};
    lines_.pop_back();
    return;
  }
  lines_outside_fence_ = (opening - lines_.begin()) + (closing == lines_.end() ? 0 : lines_.end() - closing - 1);
  lines_ = std::vector<Line>(opening + 1, closing);
}

Body Document::body(const Syntax& syntax) const {
  Body body;
  body.lines.reserve(lines_.size());
  for (const Line& line : lines_) {
    if (line.text[0] == ';' || line.text[0] == syntax.comment) {
      body.comments.push_back(tail(line, 1));
    } else {
      body.lines.push_back(line);
    }
  }
  if (body.lines.size() > 1 && is_title(body.lines[0], syntax.alphabet)) {
    body.title = body.lines[0];
    body.lines.erase(body.lines.begin());
  }
  return body;
}

Body Document::body(const Syntax& syntax, Notes& notes) const {
  Body result = body(syntax);
  if (lines_outside_fence_ > 0) {
    notes.add(concat({"Read the first code block, and skipped ", lines_outside_fence_, " line(s) outside it."}));
  } else if (block_) {
    notes.add("Skipped the Markdown code fence.");
  }
  if (result.title) {
    notes.add(concat({"Skipped line ", result.title->number, " as a title: ", in_quotes(result.title->text), "."}));
  }
  return result;
}

}  // namespace gridlight
