// The layout of a .cart file: a header, then the sections in order. A section is a series of
// tables, and a table is a u32 count and that many records, padded to four bytes. Empty tables at
// the end of a section are left out, so adding a table changes no existing image or rules hash.
// The program image, if there is one, takes up the rest of the file.
#pragma once

#include <array>
#include <vector>

#include "sixty/core/audio/score.hpp"
#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/core/cartridge/rules.hpp"

namespace sixty {

inline constexpr u32 cartridge_version = 2;
inline constexpr u32 first_version_with_program = 2;
inline constexpr usize max_cartridge_bytes = usize{16} << 20;
inline constexpr usize table_alignment = 4;

struct ImageHeader {
    static constexpr std::array<char, 8> signature = {'S', 'I', 'X', 'T', 'Y', 'C', 'R', 'T'};

    std::array<char, 8> magic = signature;
    u64 checksum = 0;  // The hash of every byte after this field.
    u32 version = cartridge_version;
    u32 rules_bytes = 0;
    u32 art_bytes = 0;
    u32 sound_bytes = 0;
};

u64 image_checksum(std::span<const std::byte> image);

template <class Record>
using Growing = std::vector<Record>;

// A draft holds a cartridge's tables as vectors, so that they can be edited before it is written.
struct CartridgeDraft {
    RulesTables<Growing> rules;
    ArtTables<Growing> art;
    ScoreTables<Growing> score;
    std::vector<std::byte> program;
};

// Adds records to a table and returns where they went.
template <class Record, class Records>
TableRange append(Growing<Record>& table, const Records& records) {
    const TableRange run{static_cast<u32>(table.size()), static_cast<u32>(records.size())};
    table.insert(table.end(), records.begin(), records.end());
    return run;
}

CartridgeDraft draft_of(const Cartridge& cartridge);

std::vector<std::byte> write_image(CartridgeDraft draft);

// Returns the cartridge's image with its program section replaced. An empty `program` removes it.
std::vector<std::byte> with_program(const Cartridge& cartridge, std::span<const std::byte> program);

}  // namespace sixty
