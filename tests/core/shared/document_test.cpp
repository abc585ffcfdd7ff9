#include "core/text/document.hpp"

#include <gtest/gtest.h>

#include "core/text/rows.hpp"

namespace gridlight {
namespace {

constexpr Syntax kSyntax{".#"};

// The cells, or "line:column message".
std::string read(std::string text) {
  const Document document(std::move(text));
  Notes notes;
  const Body body = document.body(kSyntax, notes);
  const auto rows = read_rows(body.lines, {".#", ". or #", 4}, notes);
  if (rows) return rows->cells;
  return concat({rows.error().place.line, ":", rows.error().place.column, " ", rows.error().message});
}

TEST(Document, ReadsTheSameCellsHoweverTheyWereSaved) {
  for (const char* text : {".#\n#.\n", ".#\r\n#.", ".#\r#.\r", "\uFEFF.#\n#.", "\n\n  .#  \n\t#.\n\n", ". #\n#\u00A0.",
                           "```text\n.#\n#.\n```", "See:\n~~~\n.#\n#.\n~~~\nThanks", "My map\n.#\n#.", "; a\n.#\n#."}) {
    EXPECT_EQ(read(text), ".##.") << text;
  }
}

TEST(Document, AMistypedFirstRowIsAnErrorAndNotATitle) {
  EXPECT_EQ(read(".x#\n..#"), "1:2 found \"x\", expected . or #");
  EXPECT_EQ(read(".x#\n\n..#"), "..#");
}

TEST(Document, PlacesAreThoseOfTheTextAsWritten) {
  EXPECT_EQ(read("```\r\n  . #\r\n\u00A0 # é\r\n```"), "3:5 found \"é\", expected . or #");
  EXPECT_EQ(read("..\n..."), "2:3 found a row of 3 cells, expected 2, as in line 1");
  EXPECT_EQ(read("....."), "1:5 found 5 columns, expected at most 4 a side, the limit");
}

TEST(Document, FieldsAreFoundInEitherCaseAndLeftOutOfKeptComments) {
  const Document document("; a note\n;Start : 1,2\n..");
  const Body body = document.body(kSyntax);
  EXPECT_EQ(body.field("start")->text, "1,2");
  EXPECT_EQ(body.field("start")->place().column, 10);
  EXPECT_EQ(body.kept_comments(';', {"start"}), "; a note\n");
}

TEST(Words, NumbersMustBeWholeAndFinite) {
  EXPECT_EQ(parse_integer("-12"), -12);
  EXPECT_EQ(parse_integer("99999999999999999999999"), int64_t{1} << 62);
  EXPECT_EQ(parse_decimal("1.5e2"), 150);
  for (const char* text : {"", "-", ".", "1.2.3", "NaN", "Infinity", "1e999", "1x"}) {
    EXPECT_FALSE(parse_decimal(text)) << text;
  }
}

}  // namespace
}  // namespace gridlight
