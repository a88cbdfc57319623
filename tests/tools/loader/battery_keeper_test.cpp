#include "sixty/tools/loader/battery_keeper.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Battery : public testing::Test {
protected:
    Battery() { dot::write_source(folder); }

    BatteryKeeper open(const Path& place = {}) {
        return {shelf().open(folder.path()), folder / place,
                [this](const std::string& text) { warnings.push_back(text); }};
    }

    Scratch folder;
    std::vector<std::string> warnings;
};

TEST_F(Battery, OutlastsAChangeOfRulesButNotOfTitle) {
    open().keep(to_bytes("ab"));
    folder.replace("cart.toml", "1.5", "2");
    EXPECT_EQ(open().bytes(), to_bytes("ab"));
    folder.replace("cart.toml", "\"Dot\"", "\"../Spot\"");
    EXPECT_EQ(open().bytes(), std::vector<std::byte>(2));
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Battery, AFileThatCannotBeReadIsLeftAsItIs) {
    open().keep(to_bytes("ab"));
    const Path file = list_files(folder.path(), ".sav").at(0);
    const std::string good = read_file(file);
    for (const std::string& bad :
         {replaced(good, "ab", "aa"), replaced(good, "V\1", "V\2"), good.substr(0, 9)}) {
        folder.write(file, bad);
        open().keep(to_bytes("cd"));
        EXPECT_EQ(read_file(file), bad);
    }
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr("damaged"), HasSubstr("newer Sixty"), HasSubstr("damaged")));
}

TEST_F(Battery, AFailureToWriteIsToldOnce) {
    BatteryKeeper keeper = open("missing");
    keeper.keep(to_bytes("ab"));
    keeper.keep(to_bytes("cd"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("progress is not saved")));
}

}  // namespace
}  // namespace sixty::test
