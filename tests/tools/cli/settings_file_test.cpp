#include "sixty/tools/cli/window/settings_file.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;

sdl::Settings settings_of(const std::string& toml) {
    const Scratch folder;
    return cli::read_settings(folder.write("settings.toml", toml));
}

std::string sources_of(const sdl::Settings& settings, sdl::Action action) {
    std::string names;
    for (const sdl::Binding& binding : settings.bindings) {
        if (binding.action == action) names += sdl::name_of(binding.source) + ';';
    }
    return names;
}

TEST(Settings, ByDefaultEveryActionHasAKeyAndNoneClash) {
    const sdl::Settings settings = cli::read_settings("no such file");
    for (usize hotkey = 0; hotkey < sdl::hotkey_names.size(); ++hotkey)
        EXPECT_GT(sources_of(settings, static_cast<sdl::Hotkey>(hotkey)).size(), 1U);
    for (const sdl::Binding& first : settings.bindings) {
        for (const sdl::Binding& second : settings.bindings)
            ASSERT_FALSE(first.clashes_with(second)) << sdl::name_of(first.source);
    }
}

TEST(Settings, ABindingReplacesItsDefaultsAndTakesItsKeyFromOthers) {
    const sdl::Settings settings = settings_of(
        "\xEF\xBB\xBF[player1]\r\nA = ['p', 'gamepad y']\r\n[hotkeys]\r\nrewind = 'gamepad "
        "leftshoulder'\r\nhelp = []\r\n"
        "[picture]\r\npixel_shape = '8:7'\r\nsprite_limit = false\r\n");
    EXPECT_EQ(sources_of(settings, sdl::PadButton{0, Button::a}), "P;gamepad y;");
    EXPECT_EQ(sources_of(settings, sdl::PadButton{0, Button::b}), "Z;gamepad x;");
    EXPECT_EQ(sources_of(settings, sdl::PadButton{1, Button::b}), "G;gamepad x;gamepad y;");
    EXPECT_EQ(sources_of(settings, sdl::Hotkey::rewind), "gamepad leftshoulder;");
    EXPECT_EQ(sources_of(settings, sdl::Hotkey::pause) + sources_of(settings, sdl::Hotkey::help),
              "");
    EXPECT_TRUE(settings.wide_pixels && settings.sprite_limit == SpriteLimit::none);
}

TEST(Settings, MistakesAreNamed) {
    EXPECT_THAT(error_of([] { settings_of("[player1]\na = 'Spcae'"); }),
                HasSubstr(":2: player1.a: there is no key \"Spcae\". Did you mean \"Space\"?"));
    EXPECT_THAT(error_of([] { settings_of("[hotkeys]\nrewnd = 'R'"); }),
                HasSubstr("Did you mean \"rewind\"?"));
    EXPECT_THAT(error_of([] { settings_of("[player1]\na = 'K'\nb = 'K'"); }),
                HasSubstr("\"K\" is bound twice"));
}

TEST(SettingsFile, OfAReleaseStillOpensAndANewerOneIsRefusedAsSuch) {
    const Path releases = test::source_path("tests/released");
    for (const char* const release : {"1.0.0", "1.1.0"})
        EXPECT_TRUE(cli::read_settings(releases / release / "settings.toml").wide_pixels);
    const test::Scratch folder;
    EXPECT_THAT(
        test::error_of([&] { cli::read_settings(folder.write("settings.toml", "format = 2\n")); }),
        testing::HasSubstr("newer Sixty"));
}

}  // namespace
}  // namespace sixty::test
