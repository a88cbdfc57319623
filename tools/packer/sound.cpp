#include "sixty/tools/packer/sound.hpp"

#include "sixty/tools/music/score_writer.hpp"
#include "sixty/tools/packer/simple_effect.hpp"

namespace sixty {
namespace {

class SoundPacker {
public:
    explicit SoundPacker(Packing& packing) : packing_(packing), writer_(packing.draft.score) {}

    // `source` is a file name, a table with a `file` key, or the table of a simple effect.
    Cue read_cue(const std::optional<TomlValue>& source, std::string_view name,
                 music::Repeat repeat) {
        Cue cue;
        if (!source) return cue;
        packing_.problems.attempt([&] {
            const bool detailed = source->is_table();
            if (detailed && (source->find("pitch") || source->find("frames"))) {
                cue.track = writer_.add(perform_simple_effect(*source), repeat);
            } else {
                if (detailed) source->allow_only({"file", "track", "priority", "loop"});
                const famitracker::Module& module = open(detailed ? (*source)["file"] : *source);
                cue.track = store(module, choose_track(module, *source, name),
                                  choose_repeat(*source, repeat));
            }
            if (const auto priority = detailed ? source->find("priority") : std::nullopt) {
                cue.priority = static_cast<u16>(priority->whole(0, 255));
            }
        });
        return cue;
    }

    std::vector<Cue> read_cues(const TomlValue& manifest, std::string_view key, Names names,
                               music::Repeat repeat) {
        const std::optional<TomlValue> table = manifest.find(key);
        packing_.problems.attempt([&] {
            if (!table) return;
            if (names.empty() && !table->entries().empty())
                throw Error(table->place(), "the rules name no {0}. Set `.{0}` in their schema",
                            key);
            table->allow_only(names_of(names));
        });
        std::vector<Cue> cues;
        for (const std::string_view name : names)
            cues.push_back(read_cue(table ? table->find(name) : std::nullopt, name, repeat));
        return cues;
    }

private:
    static usize choose_track(const famitracker::Module& module, const TomlValue& source,
                              std::string_view name) {
        const auto track = source.is_table() ? source.find("track") : std::nullopt;
        if (track) {
            return music::find_track(
                module,
                track->is_text() ? track->text() : std::to_string(track->whole(0, INT32_MAX)),
                track->place());
        }
        if (module.tracks.size() == 1) return 0;
        if (name.empty())
            throw Error(source.place(),
                        "its file has several tracks. Write {{ file = ..., track = ... }}");
        return music::find_track(module, std::string(name), source.place());
    }

    static music::Repeat choose_repeat(const TomlValue& source, music::Repeat usual) {
        const auto loop = source.is_table() ? source.find("loop") : std::nullopt;
        if (!loop) return usual;
        if (!loop->flag()) return music::Repeat::never;
        if (usual == music::Repeat::never)
            throw Error(loop->place(), "an effect always plays once. Remove this key");
        return usual;
    }

    const famitracker::Module& open(const TomlValue& name) {
        const Path file = name.existing_path(packing_.folder);
        if (!modules_.contains(file)) {
            modules_[file] = famitracker::read_module(file, packing_.folder);
            for (const std::string& warning : modules_[file].warnings) packing_.warn(warning);
        }
        return modules_[file];
    }

    u16 store(const famitracker::Module& module, usize track, music::Repeat repeat) {
        u16& number = numbers_[{module.file, track, repeat}];
        if (number == 0) {
            const music::Performance performance = music::perform(module, track);
            for (const std::string& warning : performance.warnings) packing_.warn(warning);
            number = writer_.add(performance, repeat);
        }
        return number;
    }

    Packing& packing_;
    music::ScoreWriter writer_;
    std::map<Path, famitracker::Module> modules_;
    std::map<std::tuple<Path, usize, music::Repeat>, u16> numbers_;
};

}  // namespace

void pack_sound(Packing& packing, const TomlValue& manifest) {
    SoundPacker packer(packing);
    auto& score = packing.draft.score;
    score.effects =
        packer.read_cues(manifest, "effects", packing.schema().effects, music::Repeat::never);
    score.songs =
        packer.read_cues(manifest, "songs", packing.schema().songs, music::Repeat::as_written);
    for (const TomlValue& level : manifest["levels"].list()) {
        score.songs.push_back(packer.read_cue(level.find("song"), {}, music::Repeat::as_written));
    }
}

}  // namespace sixty
