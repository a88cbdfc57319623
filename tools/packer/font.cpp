#include "sixty/tools/packer/font.hpp"

#include <set>

#include <fmt/format.h>

#include "sixty/core/base/utf8.hpp"
#include "sixty/tools/packer/accents.hpp"
#include "sixty/tools/packer/sheet_picture.hpp"

namespace sixty {
namespace {

// Pattern 0 of the font's bank is blank.
constexpr int max_font_cells = 255;

// Covers the Latin, Greek and Cyrillic alphabets. The C library's answer would depend on the
// locale.
u32 capital_of(u32 code) {
    const auto within = [&](u32 first, u32 last) { return code >= first && code <= last; };
    if (within('a', 'z') || (within(0xE0, 0xFE) && code != 0xF7) || within(0x3B1, 0x3CB) ||
        within(0x430, 0x44F))
        return code - 0x20;
    if (within(0x450, 0x45F)) return code - 0x50;
    if (within(0x100, 0x12F) || within(0x14A, 0x177)) return code & ~1U;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return (code - 1) | 1;
    return code;
}

// Returns the ASCII character that looks most like it, or else a space.
u32 plain_form_of(u32 code) {
    constexpr std::string_view from_c0 =
        "AAAAAA CEEEEIIII NOOOOO OUUUUY  AAAAAA CEEEEIIII NOOOOO OUUUUY Y"
        "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHH  IIIIIIIIII  JJKK LLLLLL "
        " LLNNNNNN   OOOOOO  RRRRRRSSSSSSSSTTTT  UUUUUUUUUUUUWWYYYZZZZZZ ";
    if (code >= 0xC0 && code - 0xC0 < from_c0.size()) return from_c0[code - 0xC0];
    if (code == U'\u2018' || code == U'\u2019') return '\'';
    if (code == U'\u201C' || code == U'\u201D') return '"';
    return code == U'\u2013' || code == U'\u2014' ? '-' : ' ';
}

std::string describe_character(std::string_view letter, u32 code) {
    if (is_combining_mark(code)) return fmt::format("combining mark U+{:04X}", code);
    return code > ' ' && code < 0x7F ? fmt::format("\"{}\"", letter)
                                     : fmt::format("\"{}\" (U+{:04X})", letter, code);
}

void set_glyph(ArtTables<Growing>& art, u32 code, u8 pattern) {
    if (code < art.header[0].glyphs.size()) {
        art.header[0].glyphs[code] = pattern;
    } else if (find_by(art.glyphs, &Glyph::code_point, code) == nullptr) {
        art.glyphs.push_back({code, pattern});
    }
}

const Bitmap& read_font_picture(Packing& packing, const TomlValue& source) {
    SheetPicture picture(packing, source);
    const auto bitmap = [&]() -> const Bitmap& {
        return packing.bitmaps.still(picture.artwork(), picture.file());
    };
    const auto fits = [&] { return std::popcount(bitmap().colours()) <= colours_per_palette; };
    Font& font = packing.font;
    if (fits() && !font.must_be_clear) {
        font.is_opaque = bitmap().is_opaque();
        return bitmap();
    }
    if (picture.clear_first_index() && fits()) return bitmap();
    if (bitmap().is_opaque()) {
        packing.problems.add(picture.guess_transparent_colour());
        font.asks_for_key = true;
        if (fits()) return bitmap();
    }
    throw Error(picture.file(), "has the colours {}, but a font can have 3. Repaint it with fewer",
                describe_colours(bitmap().colours()));
}

}  // namespace

void pack_font(Packing& packing, const TomlValue& manifest) {
    PatternBank& bank = packing.draft.art.banks.emplace_back();
    const auto source = manifest.find("font");
    if (!source) return;
    source->allow_only({"image", "transparent", "characters"});
    const Path file = (*source)["image"].path();
    const Bitmap& bitmap = read_font_picture(packing, *source);
    packing.bitmaps.note_shown(file, 0, 0, bitmap.width, bitmap.height);
    const std::string characters = compose_accents((*source)["characters"].text());

    Font& font = packing.font;
    font.colours = bitmap.colours();
    PalettePlan plan("a font");
    plan.reserve(0, font.colours);
    plan.solve(packing.problems);

    const int across = bitmap.width / pattern_size;
    const int cells = std::min(across * (bitmap.height / pattern_size), max_font_cells);
    if (count_characters(characters) > cells) {
        throw Error((*source)["characters"].place(),
                    "has {} characters, but must have one for each 8x8 cell of {}, and at most {}",
                    count_characters(characters), file.string(), cells);
    }
    std::string_view rest = characters;
    for (int cell = 0; !rest.empty(); ++cell) {
        const Pattern pattern =
            plan.pattern(bitmap, cell % across * pattern_size, cell / across * pattern_size, 0);
        font.glyphs[take_character(rest)] = static_cast<u8>(font.patterns.number(pattern));
    }
    for (const auto& [code, pattern] : font.glyphs) set_glyph(packing.draft.art, code, pattern);
    // Rules may write any small letter, and not only those in the cartridge's texts.
    auto& ascii = packing.draft.art.header[0].glyphs;
    for (u32 small = 'a'; small <= 'z'; ++small) {
        if (ascii[small] == 0) ascii[small] = ascii[capital_of(small)];
    }
    std::ranges::copy(font.patterns.patterns(), bank.begin());
}

std::vector<std::string> add_stand_ins(Packing& packing, std::string_view text) {
    const std::map<u32, u8>& glyphs = packing.font.glyphs;
    std::vector<std::string> lacking;
    std::set<u32> seen = {' ', '\n'};
    while (!text.empty()) {
        const std::string_view before = text;
        const u32 code = take_character(text);
        if (!seen.insert(code).second || glyphs.contains(code)) continue;
        const bool has_capital = glyphs.contains(capital_of(code));
        const auto stand_in = glyphs.find(has_capital ? capital_of(code) : plain_form_of(code));
        if (stand_in != glyphs.end()) set_glyph(packing.draft.art, code, stand_in->second);
        if (has_capital) continue;
        lacking.push_back(describe_character(before.substr(0, before.size() - text.size()), code));
    }
    return lacking;
}

void check_characters(Packing& packing, std::string_view text, const std::string& place) {
    const std::vector<std::string> lacking = add_stand_ins(packing, text);
    if (lacking.empty()) return;
    packing.warn(fmt::format(
        "{}: the font has no {}. Add to the font's picture and `characters`, or change the text",
        place, fmt::join(lacking, ", ")));
}

}  // namespace sixty
