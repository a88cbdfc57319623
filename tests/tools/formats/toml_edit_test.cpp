#include "sixty/tools/formats/toml_edit.hpp"

#include <gtest/gtest.h>

namespace sixty {
namespace {

struct Rewrite {
    std::string before;
    TomlEdits edits;
    std::string after;
};

TEST(TomlEdit, ChangesOnlyWhatItIsAskedToAndCanBeReversed) {
    const std::vector<Rewrite> rewrites = {
        {"# é\na = 1 # one\nb  =  \"3/2\"\n",
         {{"a", "20"}, {"b", "2"}},
         "# é\na = 20 # one\nb  =  2\n"},
        {"\xEF\xBB\xBF"
         "a = 1\r\nb = 2",
         {{"a", "5"}, {"b", "77"}},
         "\xEF\xBB\xBF"
         "a = 5\r\nb = 77"},
        {"t = { \"né\" = \"日本\", a = 1 }\n",
         {{"t.a", "2"}},
         "t = { \"né\" = \"日本\", a = 2 }\n"},
        {"a = [1,\n  2, # two\n  3]\n", {{"a[1]", "9"}}, "a = [1,\n  9, # two\n  3]\n"},
        {"[[t]]\na = 1\n[[t]]\na = 2\n", {{"t[1].a", "3"}}, "[[t]]\na = 1\n[[t]]\na = 3\n"},
        {"a = 1\r\n\r\n[t]\r\nb = 2\r\n", {{"c", "3"}}, "a = 1\r\nc = 3\r\n\r\n[t]\r\nb = 2\r\n"},
        {"[[t]]\n  a = 1\n\n[[t]]\n",
         {{"t[0].b", "2"}, {"t[1].b", "3"}},
         "[[t]]\n  a = 1\n  b = 2\n\n[[t]]\nb = 3\n"},
        {"[t]\na = 1\n", {{"b", "2"}}, "b = 2\n[t]\na = 1\n"},
        {"t.a = 1\n", {{"t.b", "2"}}, "t.a = 1\nt.b = 2\n"},
        {"t = [{a = 1}]\n", {{"t[0].b", "2"}}, "t = [{b = 2, a = 1}]\n"},
    };
    for (const auto& [before, edits, after] : rewrites) {
        EXPECT_EQ(edit_toml(before, edits, "f.toml"), after);
        EXPECT_EQ(edit_toml(after, reverse_edits(before, edits, "f.toml"), "f.toml"), before);
    }
}

TEST(TomlEdit, EndsTheLastLineBeforeAddingAnother) {
    EXPECT_EQ(edit_toml("a = 1 # one", {{"b", "2"}, {"c", "3"}}, "f.toml"),
              "a = 1 # one\nb = 2\nc = 3");
}

TEST(TomlEdit, KeepsTheCommentsOfWhatItReplacesOrRemoves) {
    EXPECT_EQ(edit_toml("a = [\n  [1, 2], # first\n  [3, 4],\n] # all\n", {{"a", "5"}}, "f.toml"),
              "# first\na = 5 # all\n");
    EXPECT_EQ(edit_toml("a = 1 # why\nb = 2\n", {{"a", ""}}, "f.toml"), "# why\nb = 2\n");
}

}  // namespace
}  // namespace sixty
