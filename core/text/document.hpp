// A text as lines, without the artefacts of saving and pasting: line ends, a byte order mark, non-breaking
// spaces, indentation, trailing spaces, blank lines and a Markdown code fence. Every reader starts from here.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/error.hpp"

namespace gridlight {

struct Line {
  std::string_view text;  // Never empty, and trimmed at both ends.
  int number = 0;
  int indent = 0;  // The blanks trimmed from the left.
  bool blank_follows = false;

  Place place(size_t index = 0) const { return {number, indent + static_cast<int>(index) + 1}; }
  // `part` must point into `text`.
  Place place_of(std::string_view part) const { return place(part.data() - text.data()); }
};

// What was skipped or assumed while reading. It is reported with the result.
class Notes {
 public:
  void add(std::string note);
  const std::vector<std::string>& all() const { return notes_; }

 private:
  std::vector<std::string> notes_;
};

// As much of a format as it takes to tell its rows from comments and from a title.
struct Syntax {
  std::string_view alphabet;  // Every character, blanks apart, that its first line may hold.
  char comment = ';';         // A line that starts with `;` is a comment in every format; this is one more marker.
};

// The lines of a document as one format sees them.
struct Body {
  std::vector<Line> lines;
  std::vector<Line> comments;  // Without their marker; unlike other lines, they may be empty.
  std::optional<Line> title;

  // The value of the first comment that reads `name: value`, in either letter case.
  std::optional<Line> field(std::string_view name) const;
  // Where more lines were expected.
  Place end() const { return {lines.empty() ? 1 : lines.back().number + 1, 1}; }
  // The title and the comments as canonical lines, without the named fields, which the writer regenerates.
  std::string kept_comments(char marker, std::initializer_list<std::string_view> dropped_fields = {}) const;
};

class Document {
 public:
  // More lines than any format can use within its limits; it bounds the memory that a hostile file can claim.
  static constexpr size_t kMaxLines = size_t{1} << 21;

  Document() = default;
  explicit Document(std::string text);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  // Every line that is not blank, comments included.
  std::span<const Line> lines() const { return lines_; }
  // Why no format can read this text, if so.
  const std::optional<InputError>& fault() const { return fault_; }

  // The numbers of the first and the last line inside a Markdown code fence, if the text has one.
  const std::optional<std::array<int32_t, 2>>& block() const { return block_; }

  // For detecting a format.
  Body body(const Syntax& syntax) const;
  // For reading: the same, and what was skipped is noted.
  Body body(const Syntax& syntax, Notes& notes) const;

 private:
  void split_lines();
  void open_fence();

  std::string text_;
  std::vector<Line> lines_;
  std::optional<InputError> fault_;
  std::optional<std::array<int32_t, 2>> block_;
  size_t lines_outside_fence_ = 0;
};

}  // namespace gridlight
