#include "sixty/tools/packer/texts.hpp"

#include "sixty/core/kit/word_wrap.hpp"
#include "sixty/tools/packer/accents.hpp"
#include "sixty/tools/packer/font.hpp"

namespace sixty {
namespace {

constexpr usize max_text_bytes = 4096;

void check_fit(Packing& packing, std::string_view text, const std::string& place) {
    const TextArea area = packing.schema().text_area;
    for (std::string_view rest = text; !trim(rest).empty();) {
        const std::string_view word = take_word(rest);
        if (count_characters(word) <= area.columns) continue;
        packing.warn(fmt::format(
            "{}: \"{}\" is longer than a line of {} characters, so it is broken. Add a space",
            place, word, area.columns));
    }
    int rows = 0;
    std::string_view hidden;
    for (; !text.empty(); take_line(text, area.columns)) {
        if (rows++ == area.rows) hidden = text;
    }
    if (rows <= area.rows) return;
    packing.warn(
        fmt::format("{}: takes {} lines of {} characters, but only {} fit, so it stops before "
                    "\"{}\". Shorten it",
                    place, rows, area.columns, area.rows, take_line(hidden, area.columns)));
}

}  // namespace

i32 pack_text(Packing& packing, std::string text, const std::string& place) {
    auto& art = packing.draft.art;
    text = compose_accents(text);
    if (text.size() > max_text_bytes)
        throw Error(place, "is {} bytes long, but a text can have {}. Shorten it", text.size(),
                    max_text_bytes);
    if (art.texts.size() == max_texts)
        throw Error(place, "is past the limit of {} texts. Remove some", max_texts);
    // A text of several lines may have Windows line ends, and often ends with a newline.
    std::erase(text, '\r');
    while (text.ends_with('\n')) text.pop_back();
    check_characters(packing, text, place);
    check_fit(packing, text, place);
    art.texts.push_back(append(art.text_bytes, text));
    return static_cast<i32>(art.texts.size() - 1);
}

void pack_named_texts(Packing& packing, const TomlValue& manifest) {
    const Names names = packing.schema().texts;
    if (names.empty() && !manifest.find("text")) return;
    const TomlValue table = manifest["text"];
    packing.problems.attempt([&] { table.allow_only(names_of(names)); });
    for (const std::string_view name : names)
        packing.problems.attempt(
            [&] { pack_text(packing, table[name].text(), table[name].place()); });
}

void check_level_name(Packing& packing, const std::string& name, const std::string& place) {
    // A game with no font shows no names.
    if (packing.font.glyphs.empty()) return;
    check_characters(packing, name, place);
    if (count_characters(name) <= Nametable::columns) return;
    packing.warn(fmt::format("{}: has {} characters, but the screen is {} wide. Shorten it", place,
                             count_characters(name), Nametable::columns));
}

}  // namespace sixty
