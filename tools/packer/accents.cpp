#include "sixty/tools/packer/accents.hpp"

#include <algorithm>
#include <array>

#include "sixty/core/base/utf8.hpp"

namespace sixty {
namespace {

// Each of `letters`, followed by `mark`, is the character at the same index of `composed`.
struct Accent {
    u32 mark;
    std::u32string_view letters;
    std::u32string_view composed;
};

constexpr std::array accents = {
    Accent{0x300, U"AEIOUaeiouЕИеи", U"ÀÈÌÒÙàèìòùЀЍѐѝ"},
    Accent{0x301, U"AEIOUYaeiouyCcLlNnRrSsZzΑΕΗΙΟΥΩϊαεηιϋουωГКгк",
           U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќ"},
    Accent{0x302, U"AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    Accent{0x303, U"ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    Accent{0x304, U"AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    Accent{0x306, U"AaEeGgIiOoUuУИиу", U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"},
    Accent{0x307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    Accent{0x308, U"AEIOUaeiouyYΙΥιυЕІеі", U"ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"},
    Accent{0x30A, U"AaUu", U"ÅåŮů"},
    Accent{0x30B, U"OoUu", U"ŐőŰű"},
    Accent{0x30C, U"CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    Accent{0x326, U"SsTt", U"ȘșȚț"},
    Accent{0x327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    Accent{0x328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
};

// Returns 0 if the two do not join.
u32 compose_pair(u32 letter, u32 mark) {
    const auto* const accent = std::ranges::find(accents, mark, &Accent::mark);
    if (accent == accents.end()) return 0;
    const usize index = accent->letters.find(letter);
    return index == std::u32string_view::npos ? 0 : accent->composed[index];
}

}  // namespace

std::string compose_accents(std::string_view text) {
    std::string result;
    u32 last = 0;
    usize last_start = 0;
    while (!text.empty()) {
        const std::string_view before = text;
        const u32 code = take_character(text);
        if (const u32 composed = compose_pair(last, code); composed != 0) {
            // Every composed letter in the table takes two bytes of UTF-8.
            result.resize(last_start);
            result += static_cast<char>(0xC0 | composed >> 6);
            result += static_cast<char>(0x80 | (composed & 0x3F));
            last = composed;
        } else {
            last_start = result.size();
            result += before.substr(0, before.size() - text.size());
            last = code;
        }
    }
    return result;
}

}  // namespace sixty
