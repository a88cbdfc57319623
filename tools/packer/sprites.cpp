#include "sixty/tools/packer/sprites.hpp"

#include <fmt/format.h>

#include "sixty/tools/packer/sprite_sheet.hpp"

namespace sixty {
namespace {

void reserve_palettes(PalettePlan& plan, const TomlValue& source) {
    int palette = 0;
    for (const TomlValue& entry : source.list()) {
        ColourSet colours = 0;
        for (const TomlValue& colour : entry.list()) {
            const u32 rgb = colour_rgb[colour.whole(0, colour_count - 1)];
            colours |= ColourSet{1} << nearest_colour(rgb);
        }
        if (palette == 4 || std::popcount(colours) > colours_per_palette) {
            throw Error(entry.place(), "is over the limit of 4 palettes of 3 colours. Remove some");
        }
        plan.reserve(palette++, colours);
    }
}

bool has_too_many_colours(const SpriteSheet& sheet) {
    return std::ranges::any_of(sheet.used_cells(), [&](int cell) {
        return std::ranges::any_of(sheet.pieces(cell), [](const CellPiece& piece) {
            return std::popcount(piece.bitmap.colours()) > colours_per_palette;
        });
    });
}

bool has_opaque_background(const SpriteSheet& sheet) {
    const auto is_opaque = [&](int cell) { return sheet.cell(cell).is_opaque(); };
    return !sheet.used_cells().empty() && std::ranges::all_of(sheet.used_cells(), is_opaque);
}

PalettePlan with_needs_of(const std::vector<SpriteSheet>& sheets, PalettePlan plan) {
    for (const SpriteSheet& sheet : sheets) {
        for (const int cell : sheet.used_cells()) {
            const auto place = [&] {
                return fmt::format("{}: cell {}", sheet.picture().file().string(), cell);
            };
            for (const CellPiece& piece : sheet.pieces(cell))
                plan.need(piece.bitmap.colours(), place);
        }
    }
    return plan;
}

// Clears the backgrounds of opaque sheets, but only as far as the art would otherwise be refused.
// Where that takes a guess, the sheet's author is asked to name the colour. The guess stays in
// place, so that other sheets are not blamed for the palettes that the background takes up.
void clear_backgrounds(std::vector<SpriteSheet>& sheets, const PalettePlan& reserved,
                       Problems& problems) {
    const auto fit = [&](const std::vector<SpriteSheet>& trial) {
        return with_needs_of(trial, reserved).fits();
    };
    if (fit(sheets)) return;
    for (SpriteSheet& sheet : sheets) {
        if (!has_too_many_colours(sheet) || sheet.picture().clear_first_index()) continue;
        if (has_opaque_background(sheet)) problems.add(sheet.picture().guess_transparent_colour());
    }
    if (fit(sheets)) return;
    for (SpriteSheet& sheet : sheets) sheet.picture().clear_first_index();
    if (fit(sheets)) return;

    std::vector<SpriteSheet> guessed = sheets;
    std::vector<UnusableFile> requests;
    for (SpriteSheet& sheet : guessed) {
        if (has_opaque_background(sheet))
            requests.push_back(sheet.picture().guess_transparent_colour());
    }
    if (!fit(guessed)) return;
    sheets = std::move(guessed);
    for (const UnusableFile& request : requests) problems.add(request);
}

// Finds the sheet and the cells of each animation that the program names.
class AnimationReader {
public:
    struct Found {
        usize sheet;
        SheetAnimation animation;
    };

    explicit AnimationReader(Packing& packing)
        : packing_(packing), names_(names_of(packing.schema().animations)), found_(names_.size()) {}

    void read_sheet(const TomlValue& source) {
        source.allow_only({"image", "transparent", "cell", "origin", "animations"});
        SpriteSheet& sheet = sheets_.emplace_back(packing_, source);
        if (!source.find("animations") && !sheet.picture().artwork().tags.empty()) return;
        for (const auto& entry : source["animations"].entries()) {
            packing_.problems.attempt([&] {
                auto& found =
                    found_[find_name(entry.first, names_, "animation", entry.second.place())];
                if (found)
                    throw Error(entry.second.place(), "is in an earlier sheet too. Remove one");
                found = {sheets_.size() - 1, sheet.read_animation(entry.second)};
            });
        }
    }

    // A tag stands for the animation of its name, unless cart.toml or an earlier tag gives that.
    void read_tags() {
        for (usize index = 0; index < sheets_.size(); ++index) {
            SpriteSheet& sheet = sheets_[index];
            for (const PictureFile::Tag& tag : sheet.picture().artwork().tags) {
                const usize number = std::ranges::find(names_, tag.name) - names_.begin();
                if (number < names_.size() && !found_[number]) {
                    packing_.problems.attempt([&] {
                        found_[number] = {index, sheet.tag_animation(tag)};
                    });
                } else {
                    unused_tags_[sheet.picture().file()].insert(tag.name);
                }
            }
        }
        warn_of_unused_tags();
    }

    std::vector<SpriteSheet>& sheets() { return sheets_; }
    const std::vector<std::optional<Found>>& found() const { return found_; }

private:
    void warn_of_unused_tags() {
        for (auto& [file, tags] : unused_tags_) {
            // Several sheets may share a file, to give its tags different origins.
            for (const SpriteSheet& sheet : sheets_) {
                if (sheet.picture().file() != file) continue;
                std::erase_if(tags, [&](const std::string& tag) { return sheet.uses_tag(tag); });
            }
            if (tags.empty()) continue;
            packing_.warn_of_likely_cause(fmt::format(
                "{}: no animation plays these tags: \"{}\". Name a tag after its animation, or "
                "write NAME = {{ tag = \"{}\" }} among the sheet's animations",
                file.string(), fmt::join(tags, "\", \""), *tags.begin()));
        }
    }

    Packing& packing_;
    std::vector<std::string> names_;
    std::vector<SpriteSheet> sheets_;
    std::vector<std::optional<Found>> found_;
    std::map<Path, std::set<std::string>> unused_tags_;
};

void store_animation(ArtTables<Growing>& art, const SpriteSheet& sheet,
                     const SheetAnimation& animation, const PalettePlan& plan,
                     std::map<std::array<u64, 4>, usize>& numbers) {
    std::vector<AnimationFrame> frames;
    u32 time = 0;
    for (const SheetAnimation::Frame& frame : animation.frames) {
        const std::vector<CellPiece> cut = sheet.pieces(frame.cell);
        // A piece with few colours may fit several palettes, so all of a frame's pieces use the
        // same palette where possible.
        ColourSet all_colours = 0;
        for (const CellPiece& piece : cut) all_colours |= piece.bitmap.colours();
        const bool one_palette = plan.palette_for(all_colours) < 4;

        std::vector<SpritePiece> pieces;
        for (const CellPiece& piece : cut) {
            const u8 palette = plan.palette_for(one_palette ? all_colours : piece.bitmap.colours());
            const TallPattern patterns{plan.pattern(piece.bitmap, 0, 0, palette),
                                       plan.pattern(piece.bitmap, 0, pattern_size, palette)};
            const usize number =
                numbers.try_emplace(std::bit_cast<std::array<u64, 4>>(patterns), numbers.size())
                    .first->second;
            if (number == art.sprite_patterns.size()) art.sprite_patterns.push_back(patterns);
            pieces.push_back({static_cast<i16>(piece.x), static_cast<i16>(piece.y),
                              static_cast<u16>(number), palette});
        }
        time += frame.ticks;
        frames.push_back({append(art.sprite_pieces, pieces), time});
    }
    art.animations.push_back({append(art.animation_frames, frames), animation.loops ? 1U : 0U});
}

}  // namespace

void pack_sprites(Packing& packing, const TomlValue& manifest) {
    Problems& problems = packing.problems;
    PalettePlan reserved("an 8x16 piece of a sprite");
    if (const auto palettes = manifest.find("sprite_palettes"))
        reserve_palettes(reserved, *palettes);

    AnimationReader reader(packing);
    const auto sheets = manifest.find("sheets");
    const bool is_read = problems.attempt([&] {
        for (const TomlValue& source : sheets ? sheets->list() : std::vector<TomlValue>{})
            problems.attempt([&] { reader.read_sheet(source); });
        reader.read_tags();
        clear_backgrounds(reader.sheets(), reserved, problems);
    });
    PalettePlan plan = with_needs_of(reader.sheets(), reserved);
    if (!plan.solve(problems) || !is_read) return;

    packing.draft.art.header[0].sprite_palettes = plan.palettes();
    std::map<std::array<u64, 4>, usize> pattern_numbers;
    for (usize index = 0; index < reader.found().size(); ++index) {
        if (const auto& found = reader.found()[index]) {
            store_animation(packing.draft.art, reader.sheets()[found->sheet], found->animation,
                            plan, pattern_numbers);
        } else {
            problems.add({manifest.place(),
                          "has no animation \"{}\". Add it to one of the [[sheets]]",
                          packing.schema().animations[index]});
        }
    }
    if (packing.draft.art.sprite_patterns.size() > UINT16_MAX) {
        throw Error(manifest.place(), "has more than {} different sprite pieces. Remove some",
                    UINT16_MAX);
    }
}

}  // namespace sixty
