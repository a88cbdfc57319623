#include "sixty/tools/lab/model/workbench.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/lab/model/arc.hpp"
#include "sixty/tools/lab/model/jump_form.hpp"
#include "sixty/tools/lab/model/level_checker.hpp"
#include "sixty/tools/lab/model/run_finisher.hpp"
#include "sixty/tools/lab/model/setting_text.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::lab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Path classic = "jumps/classic.toml";

Jump jump_named(const Game& game, std::string_view name) {
    return {game.rules(), find_name(name, names_of(game.rules().jumps), "jump", "")};
}

// A pit of four tiles and a wall of three, with a run that jumps the pit.
class Lab : public testing::Test {
protected:
    Lab() {
        platformer::write_source(
            folder, {.rows = {"                #", "                #", "  H             #  G"},
                     .floor = "#####    ",
                     .columns = 22});
        bench.emplace(test::loader(), launch());
        bench->edit_roll([](Roll& roll) {
            roll.paint(1, 150, Lane::of(0, Button::right), true);
            roll.paint(44, 100, Lane::of(0, Button::a), true);
        });
        bench->save();
    }

    LaunchOptions launch() const { return {folder.path(), folder / "run.fm2"}; }
    int height() { return jump_named(bench->game(), "classic").height(); }
    void set_height(int pixels) {
        bench->tune(classic, "height", std::to_string(pixels));
        bench->end_gesture();
    }

    test::Scratch folder;
    std::optional<Workbench> bench;
};

TEST_F(Lab, ShowsWhereTheRunNowDiesBesideTheSavedRun) {
    bench->tune(classic, "frames_to_apex", "6");
    bench->preview().current().play_to(150);
    bench->preview().saved().play_to(150);
    EXPECT_THAT(bench->preview().saved().deaths(), testing::IsEmpty());
    ASSERT_EQ(bench->preview().current().deaths().size(), 1);
    const HeroLocation death =
        bench->preview().current().trail()[bench->preview().current().deaths()[0]];
    EXPECT_THAT(death.x / 16, testing::AllOf(testing::Ge(5), testing::Le(8)));
    EXPECT_GT(death.y, screen_height);
    EXPECT_EQ(bench->preview().current().life_at(150),
              std::pair(usize{0}, bench->preview().current().deaths()[0]));
    EXPECT_EQ(bench->preview().current().trail()[43], bench->preview().saved().trail()[43]);
}

TEST_F(Lab, SavesExactlyWhatWasPlayedAndKeepsComments) {
    const std::string jump = folder.read(classic);
    const std::string manifest = folder.read("cart.toml");
    const std::string movie = folder.read("run.fm2");
    const Schema& schema = bench->game().program().schema;
    set_height(70);
    bench->tune_setting("tuning", *std::ranges::find(schema.tuning, "hero_width", &Setting::name),
                        std::array{12}, 0);
    bench->tune_setting("tuning", *std::ranges::find(schema.tuning, "score_ladder", &Setting::name),
                        std::array{150, 0}, 0);
    const u64 played = bench->game().cartridge().rules_hash();
    ASSERT_TRUE(bench->save());

    EXPECT_EQ(folder.read(classic), test::replaced(jump, "height = 62", "height = 70"));
    EXPECT_EQ(folder.read("cart.toml"),
              test::replaced(test::replaced(manifest, "hero_width = 10 #", "hero_width = 12 #"),
                             "ladder = [100,", "ladder = [150,"));
    EXPECT_EQ(test::loader().open(folder.path()).cartridge().rules_hash(), played);
    EXPECT_EQ(folder.read("run.fm2"), movie) << "its sync record still shows what the change did";
    EXPECT_FALSE(bench->unsaved() || bench->retuned());
}

TEST_F(Lab, AGestureIsOneStepAndUndoGoesBackPastASave) {
    const std::string jump = folder.read(classic);
    const std::string manifest = folder.read("cart.toml");
    for (const char* const pixels : {"63", "64", "65"}) bench->tune(classic, "height", pixels);
    bench->tune(manifest_file, "levels[0].air_dash", "true");
    bench->save();
    EXPECT_THAT(folder.read("cart.toml"), HasSubstr("air_dash = true"));

    bench->undo();
    EXPECT_EQ(height(), 62);
    EXPECT_TRUE(bench->unsaved());
    bench->save();
    EXPECT_EQ(folder.read(classic), jump);
    EXPECT_EQ(folder.read("cart.toml"), manifest);
    bench->redo();
    EXPECT_EQ(height(), 65);
}

TEST_F(Lab, ARefusedValueChangesNothing) {
    set_height(5000);
    EXPECT_THAT(bench->notice().text, HasSubstr("height: is 5000, but must be from 1 to 1024"));
    EXPECT_EQ(height(), 62);
    EXPECT_FALSE(bench->unsaved());
}

TEST_F(Lab, KeepsChangesThatAnotherProgramMakes) {
    set_height(70);
    folder.replace(classic, "fall_cap = 4", "fall_cap = 5");
    bench->reload(test::loader().open(folder.path()));
    EXPECT_EQ(height(), 70);
    EXPECT_EQ(jump_named(bench->game(), "classic").tier(0).fall_cap, 5 * 256);
    folder.replace(classic, "corner_pixels = 3", "corner_pixels = 1");
    bench->save();
    EXPECT_THAT(folder.read(classic),
                testing::AllOf(HasSubstr("height = 70"), HasSubstr("corner_pixels = 1")));
}

TEST_F(Lab, TheAutosaveFileBringsBackUnsavedWork) {
    const std::string movie = folder.read("run.fm2");
    set_height(70);
    bench->edit_roll([](Roll& roll) { roll.erase(1, 10); });
    bench->autosave();
    const Roll roll = bench->roll();
    EXPECT_EQ(folder.read("run.fm2"), movie);

    bench.emplace(test::loader(), launch());
    bench->autosave();
    ASSERT_NE(bench->roll(), roll);
    ASSERT_NE(height(), 70);
    bench->restore_autosave();
    EXPECT_EQ(bench->roll(), roll);
    EXPECT_EQ(height(), 70);
    bench->save();
    EXPECT_FALSE(exists(folder / "run.fm2.autosave"));
    EXPECT_THAT(folder.sixty("replay . run.fm2 --allow-outside").out,
                testing::ContainsRegex("^140 frames.*in sync"));
}

TEST_F(Lab, InputOutlivesTuningThatCannotBeRestoredOrSaved) {
    bench->tune("jumps/snappy.toml", "height", "70");
    bench->edit_roll([](Roll& roll) { roll.erase(1, 10); });
    bench->autosave();
    const std::string autosave_file = folder.read("run.fm2.autosave");
    remove(folder / "jumps/snappy.toml");
    EXPECT_FALSE(bench->save());
    EXPECT_EQ(read_movie(folder / "run.fm2").log.size(), 140);

    folder.write("run.fm2.autosave", autosave_file);
    bench.emplace(test::loader(), launch());
    bench->restore_autosave();
    EXPECT_EQ(bench->roll().frames(), 140);
    EXPECT_EQ(folder.read("run.fm2.autosave.fm2"), autosave_file);
}

TEST_F(Lab, LeavesAMovieThatAnotherProgramHasWritten) {
    bench->step(Input{{holding(Button::b)}});
    folder.write("run.fm2", "version 3\n");
    last_write_time(folder / "run.fm2",
                    last_write_time(folder / "run.fm2") + std::chrono::seconds(1));
    ASSERT_TRUE(bench->save());
    EXPECT_EQ(folder.read("run.fm2"), "version 3\n");
    EXPECT_EQ(read_movie(folder / "run-2.fm2").log.size(), 150);
}

TEST_F(Lab, NeverMovesAnEditToAnotherLevel) {
    bench->tune(manifest_file, "levels[0].air_dash", "true");
    const std::string manifest = folder.read("cart.toml");
    folder.write("cart.toml", manifest + '\n' + manifest.substr(manifest.rfind("[[levels]]")));
    bench->reload(test::loader().open(folder.path()));
    EXPECT_THAT(bench->notice().text, HasSubstr("dropped"));
    EXPECT_FALSE(bench->retuned());
}

TEST_F(Lab, ASaveThatFailsLeavesTheWorkUnsaved) {
    bench.emplace(test::loader(), LaunchOptions{folder.path(), folder / "missing/run.fm2"});
    bench->step(Input{});
    EXPECT_FALSE(bench->save());
    EXPECT_THAT(bench->notice().text, HasSubstr("cannot be written"));
    EXPECT_TRUE(bench->unsaved());
}

TEST_F(Lab, TheCursorAlwaysShowsAFreshReplay) {
    std::mt19937 random(9);
    for (int turn = 0; turn < 200; ++turn) {
        const usize frame = 1 + random() % 400;
        switch (random() % 8) {
        case 0:
            bench->edit_roll([&](Roll& roll) {
                roll.paint(frame, 1 + random() % 400, {random() % 8}, random() % 2 == 0);
            });
            break;
        case 1: bench->edit_roll([&](Roll& roll) { roll.insert(frame, 5); }); break;
        case 2: bench->edit_roll([&](Roll& roll) { roll.erase(frame, 5); }); break;
        case 3: set_height(40 + static_cast<int>(random() % 40)); break;
        case 4: bench->undo(); break;
        case 5: bench->redo(); break;
        case 6: bench->step(Input{{Pad{static_cast<u8>(random())}}}); break;
        default: bench->preview().seek(frame); break;
        }
        Ram ram = bench->game().power_on({.level = 1}).value;
        for (usize at = 1; at <= bench->preview().frame(); ++at)
            bench->game().step(ram, bench->roll().input(at));
        ASSERT_TRUE(bench->preview().console().ram() == ram) << turn;
    }
}

TEST_F(Lab, TheCheckerMarksALevelThatCanNoLongerBeBeaten) {
    LevelChecker checker(std::chrono::hours(1));
    const auto check = [&] {
        checker.check(bench->game(), 0, 1);
        while (checker.results()[0].state < LevelCheck::State::beaten)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return checker.results()[0];
    };
    const LevelCheck beaten = check();
    ASSERT_EQ(beaten.state, LevelCheck::State::beaten);
    bench->edit_roll([&](Roll& roll) { roll.switch_to(beaten.take); });
    bench->preview().seek(bench->roll().frames());
    EXPECT_EQ(bench->preview().console().outcome(), Outcome::won);

    set_height(47);
    EXPECT_EQ(check().state, LevelCheck::State::not_found);
}

TEST_F(Lab, RacesAGhostOfABranchUntilThatIsRemoved) {
    bench->edit_roll([](Roll& roll) {
        roll.keep_branch("prompt");
        roll.insert(1, 7);
    });
    bench->show_ghost(bench->roll().branches[0]);
    bench->preview().seek(40);
    const View<HeroLocation> trail = bench->preview().current().trail();
    Ghost& ghost = bench->ghost().value();
    EXPECT_EQ(ghost.location(33), trail[40]);
    EXPECT_EQ(ghost.lag_behind(trail[40], 40), -7);
    EXPECT_EQ(ghost.lag_behind({.level = 1, .x = 900}, 40), std::nullopt);
    const Image picture = ghost.picture(33);
    EXPECT_NE(picture.at(Ghost::picture_size / 2, Ghost::picture_size / 2).alpha, 0);
    EXPECT_EQ(picture.at(0, Ghost::picture_size - 1).alpha, 0) << "the floor is left out";

    bench->edit_roll([](Roll& roll) { roll.branches.clear(); });
    EXPECT_FALSE(bench->ghost());
}

TEST_F(Lab, SolvesFromTheCursorAndKeepsTheOldInput) {
    const Roll before = bench->roll();
    bench->preview().seek(30);
    RunFinisher finisher(std::chrono::hours(1));
    for (finisher.start(*bench); finisher.busy(); finisher.deliver(*bench))
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    EXPECT_EQ(bench->roll().copy(1, 30), before.copy(1, 30));
    EXPECT_EQ(bench->roll().branches.at(0).inputs, before.take.inputs);
    bench->preview().seek(bench->roll().frames());
    EXPECT_EQ(bench->preview().console().outcome(), Outcome::won);
}

TEST(LabOnBundledGames, SavesACopyAndLeavesTheOriginal) {
    const test::Scratch folder;
    const Path home = std::filesystem::current_path();
    current_path(folder.path());
    Workbench bench(test::loader(), {"sumo"});
    bench.tune(manifest_file, "tuning.grip", "30");
    bench.save();
    current_path(home);
    EXPECT_THAT(folder.read("my-sumo/cart.toml"), HasSubstr("grip = 30 #"));
    EXPECT_THAT(read_file(test::source_path("roms/sumo/cart.toml")), HasSubstr("grip = 24 #"));
}

TEST(LabOnBundledGames, RetuningWithNoEditsGivesTheSameCartridge) {
    for (const Game& game : test::loader().open_bundled()) {
        const Path folder = test::loader().source_of(std::string(game.program().name));
        EXPECT_TRUE(std::ranges::equal(
            retune(game, folder, [](const Path& file) { return TomlValue::read(file); }),
            game.cartridge().image()))
            << folder;
    }
}

TEST(Arc, HasTheFiguresOfTheEquations) {
    const Game game = test::loader().open("platformer");
    const Arc held = fly_arc(jump_named(game, "classic"), 384, Press::held);
    EXPECT_EQ(std::tuple(held.height(), held.frames_to_apex(), held.frames(), held.distance()),
              std::tuple(62, 37, 60, 90));
    EXPECT_LT(fly_arc(jump_named(game, "classic"), 384, Press::tapped).height(), 32);
    for (const auto& [pace, height] : {std::pair(0, 66), {256, 70}, {640, 82}})
        EXPECT_EQ(fly_arc(jump_named(game, "famicom"), pace, Press::held).height(), height);
}

TEST(JumpForm, EditsAValueWhereTheFileGivesIt) {
    const TomlValue file = TomlValue::read(test::source_path("roms/platformer/jumps/famicom.toml"));
    ASSERT_EQ(count_tiers(file), 3);
    const JumpForm form = read_jump_form(file, 2);
    std::vector<std::string> keys;
    std::ranges::transform(form.numbers, std::back_inserter(keys), &JumpNumber::key);
    EXPECT_THAT(
        keys, ElementsAre("tiers[2].speed", "tiers[2].release_gravity", "fall_cap",
                          "tiers[2].from_speed", "ledge_frames", "buffer_frames", "corner_pixels"));
    EXPECT_EQ(form.rise.text(), "0.15625");
}

TEST(JumpForm, KeepsACurveThatThePackerTakes) {
    JumpCurve curve =
        read_jump_form(TomlValue::read(test::source_path("roms/platformer" / classic)), 0).rise;
    curve.add(20, 0.12345);
    EXPECT_EQ(curve.text(), "[[1, 0.09], [20, 0.123], [37, 0.09]]");
    curve.move(1, 500, -1);
    EXPECT_EQ(curve.text(), "[[1, 0.09], [36, 0], [37, 0.09]]");
    curve.remove(2);
    EXPECT_EQ(curve.text(), "[[1, 0.09], [36, 0.004]]");
}

TEST(SettingText, HasTheFewestDecimalsThatPackToTheValue) {
    const Game game = test::loader().open("platformer");
    const auto text = [&](std::string_view name, i32 stored) {
        return setting_text(*std::ranges::find(game.program().schema.tuning, name, &Setting::name),
                            stored, game.rules());
    };
    EXPECT_EQ(text("walk_cap", 384), "1.5");
    EXPECT_EQ(text("walk_drag", 152), "0.037");
    EXPECT_EQ(text("spring_jump", 0), "\"classic\"");
}

TEST(LabHooks, OutlinesTheHeroAndTheTilesThatWouldStopHer) {
    platformer::Trial trial({.rows = {"  H#"}});
    trial.hold(platformer::right, 30);
    std::vector<std::pair<int, int>> blocked;
    for (const Hitbox& outline :
         trial.game().program().hitboxes(trial.game().cartridge(), trial.ram()).value) {
        if (outline.kind == Hitbox::Kind::blocked_probe)
            blocked.emplace_back(outline.box.left / 16, outline.box.top / 16);
        if (outline.kind == Hitbox::Kind::hero) {
            EXPECT_TRUE(outline.box.contains(43, 200));
        }
    }
    EXPECT_THAT(blocked, ElementsAre(std::pair(3, 12), std::pair(2, 13)));
}

TEST(LabAutosave, OfAnotherLabOnTheSameMovieIsNeitherReplacedNorRemoved) {
    const test::Scratch folder;
    const lab::LaunchOptions launch{"sumo", folder / "run.fm2"};
    lab::Workbench first(test::loader(), launch);
    lab::Workbench second(test::loader(), launch);
    first.edit_roll([](lab::Roll& roll) { roll.put(1, {{Pad{1}}}); });
    first.autosave();
    const std::string kept = folder.read("run.fm2.autosave");
    second.discard_autosave();
    second.edit_roll([](lab::Roll& roll) { roll.put(1, {{Pad{2}}}); });
    second.autosave();
    EXPECT_EQ(folder.read("run.fm2.autosave"), kept);
    EXPECT_EQ(read_movie(second.autosave_file()).log.at(0).input.pads[0], Pad{2});
}

TEST(LabFault, FreezesTheRunFromItsFrameUntilTheInputIsChanged) {
    Movie movie;
    movie.log.resize(300);
    movie.log[199].input.pads[0] = Pad{1};
    lab::Workbench bench(test::loader(),
                         {test::source_path("tests/games/faulty"), "unsaved.fm2", movie});
    bench.preview().seek(199);
    EXPECT_FALSE(bench.preview().fault());
    EXPECT_FALSE(bench.step());
    bench.preview().seek(300);
    EXPECT_EQ(bench.preview().fault().value_or(Fault{}).frame, 200U);
    EXPECT_EQ(bench.preview().console().ram().as<System>().frame, 199U);
    bench.edit_roll([](lab::Roll& roll) { roll.put(200, {}); });
    EXPECT_FALSE(bench.preview().fault());
    EXPECT_EQ(bench.preview().console().ram().as<System>().frame, 300U);
}

}  // namespace
}  // namespace sixty::lab
