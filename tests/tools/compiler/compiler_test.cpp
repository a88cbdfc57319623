#include "sixty/tools/compiler/compiler.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;

// These sources need no headers, so each compiles in a blink. They are never run.
class Compiling : public testing::Test {
protected:
    std::string error_from(const std::string& source, FileAccess access = FileAccess::own_folder,
                           const compiler::Options& options = {}) const {
        folder.write("game/rules.cpp",
                     source + "\nnamespace game { extern const int program = 0; }\n");
        return error_of([&] {
            compiler::compile({"cart.toml",
                               {folder / "game", access},
                               {folder / "game/rules.cpp"},
                               "game::program"},
                              options);
        });
    }

    const Scratch folder;
};

TEST_F(Compiling, NamesEachMutableVariableAndEachFunctionWithFloatingPoint) {
    EXPECT_EQ(error_from("extern const int table[2] = {1, 2}; constexpr int half = 0.5 * 8;"),
              "no error");
    EXPECT_THAT(error_from("namespace game { int score; }"),
                HasSubstr("`game::score` is a mutable global"));
    EXPECT_THAT(error_from("int next() { static int calls; return ++calls; }"),
                HasSubstr("`next()::calls` is a mutable"));
    EXPECT_THAT(error_from("static int lives = 3; int lose() { return --lives; }"),
                HasSubstr("`lives` is a mutable"));
    EXPECT_THAT(error_from("thread_local int slot; int get() { return slot; }"),
                HasSubstr("`slot` is a mutable"));
    EXPECT_THAT(error_from("int fall(int speed) { return speed * 0.9; }"),
                HasSubstr("`fall(int)` uses floating point"));
    EXPECT_THAT(error_from("bool less(float a, float b) { return a < b; }"),
                HasSubstr("`less(float, float)` uses floating point"));
}

TEST_F(Compiling, BringsInNoFileFromOutsideTheFolderUnlessAllowed) {
    const std::string secret = folder.write("secret.h", "#error the secret was read\n");
    create_directories(folder / "game");
    create_symlink(secret, folder / "game/link.h");
    create_directory_symlink(folder.path(), folder / "game/up");
    for (const std::string& name : {secret,
                                    {"../secret.h"},
                                    {"link.h"},
                                    {"up/secret.h"},
                                    "/usr/include/newlib/../../.." + secret}) {
        const std::string source = "#include \"" + name + '"';
        EXPECT_THAT(error_from(source), testing::AllOf(HasSubstr("--allow-outside"),
                                                       testing::Not(HasSubstr("was read"))))
            << name;
        EXPECT_THAT(error_from(source, FileAccess::anywhere), HasSubstr("was read")) << name;
    }
    EXPECT_EQ(error_from("#if __has_include(\"../secret.h\")\n#error seen\n#endif"), "no error");

    const std::string directive = "\".section .rodata\\n.inc\" \"bin \\\"" + secret + "\\\"\"";
    for (const std::string& source :
         {"asm(" + directive + ");", "void f() { __asm__(" + directive + "); }"}) {
        EXPECT_THAT(error_from(source), HasSubstr("--allow-outside"));
        EXPECT_EQ(error_from(source, FileAccess::anywhere), "no error");
    }
}

TEST_F(Compiling, NamesTheLimitOnAProgramsSize) {
    EXPECT_THAT(error_from("[[gnu::used, gnu::retain]] const char table[4 << 20] = {1};"),
                HasSubstr("cart.toml: compiles to more than the limit of 4 MiB"));
}

TEST_F(Compiling, StopsAtItsTimeLimit) {
    ASSERT_EQ(error_from(""), "no error") << "the SDK is in the cache from here on";
    std::string source = "#define M0 \n";
    for (int level = 1; level < 60; ++level)
        source += fmt::format("#define M{0} M{1} M{1}\n", level, level - 1);
    EXPECT_THAT(
        error_from(source + "M59", FileAccess::own_folder, {.time_limit = std::chrono::seconds(1)}),
        HasSubstr("more than the limit of 1 seconds"));
}

}  // namespace
}  // namespace sixty::test
