// Holds the state that the packer's stages share while they build one cartridge.
#pragma once

#include "sixty/core/cartridge/image.hpp"
#include "sixty/core/console/loaded_program.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/packer/bitmap_cache.hpp"
#include "sixty/tools/packer/palette_plan.hpp"

namespace sixty {

struct Font {
    ColourSet colours = 0;
    PatternSet patterns;
    std::map<u32, u8> glyphs;  // The pattern for each of its own characters, by code point.
    bool is_opaque = false;    // Whether its background is drawn.
    // If this is set beforehand, an opaque background is cleared even if the font's colours fit.
    bool must_be_clear = false;
    bool asks_for_key = false;  // Whether one of the problems asks for its `transparent` colour.
};

// The picture of a far plane, which levels often share.
struct FarStrip {
    Bitmap pixels;
    PalettePlan plan{"an 8x8 tile"};
    // What it has been packed as, by the colour made clear and whether it covers another plane.
    std::map<std::pair<Colour, bool>, FarPlaneRecord> packed{};
};

// The default that a user has given a property in Tiled, by class and then by property.
using ClassDefaults = std::map<std::string, std::map<std::string, std::string>>;

struct Packing {
    const LoadedProgram& program;
    SourceFolder folder;
    CartridgeDraft draft{};
    Problems problems{};
    std::map<std::string, usize> warnings{};  // Each has its position in the order given.
    BitmapCache bitmaps{folder};
    Font font{};
    // Whether the draft already has its texts, as when it is only retuned.
    bool keeps_texts = false;
    std::map<std::pair<const Bitmap*, int>, FarStrip> far_strips{};  // By image and height.
    std::map<Path, ClassDefaults> class_defaults{};                  // By the file that gives them.
    std::set<Path> checked_maps{};
    std::set<usize> kinds_with_tiles{};  // The tile kinds that any level's tileset has a tile of.
    // The first cell that showed each fault of a tileset, so that it is one message for all maps.
    std::map<std::string, std::string> first_places{};
    // How often a map's art has fitted only by changing how it looks, such as its backdrop.
    int compromises = 0;

    const Schema& schema() const { return program.schema; }

    // Adds a warning once, however many maps share its cause.
    void warn(std::string message) { warnings.try_emplace(std::move(message), warnings.size()); }

    std::vector<std::string> warnings_in_order() const {
        std::vector<std::string> ordered(warnings.size());
        for (const auto& [message, position] : warnings) ordered[position] = message;
        return ordered;
    }

    // Adds a warning that is shown with the errors too, since it may be what caused them.
    void warn_of_likely_cause(const std::string& message) {
        warn(message);
        problems.add_likely_cause(message);
    }
};

// Converts text to a Name, and throws an Error if it is too long.
inline Name checked_name(const std::string& text, const std::string& place) {
    if (text.size() > sizeof(Name)) {
        throw Error(place, "is {} bytes long, but a name can have {}. Shorten it", text.size(),
                    sizeof(Name));
    }
    return Name::from(text);
}

}  // namespace sixty
