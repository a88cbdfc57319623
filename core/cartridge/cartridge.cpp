#include "sixty/core/cartridge/cartridge.hpp"

#include <cstring>
#include <utility>

#include "sixty/core/base/hash.hpp"
#include "sixty/core/cartridge/consistency.hpp"
#include "sixty/core/cartridge/image.hpp"

namespace sixty {
namespace {

// Points `table` at the front of `section`, and removes it from there.
template <Plain Record>
bool take_table(std::span<const std::byte>& section, View<Record>& table) {
    static_assert(alignof(Record) <= alignof(u32));
    if (section.empty()) return true;
    const u32 count = *reinterpret_cast<const u32*>(section.data());
    section = section.subspan(sizeof count);
    if (count > section.size() / sizeof(Record)) return false;
    table = {reinterpret_cast<const Record*>(section.data()), count};
    section = section.subspan((table.size_bytes() + sizeof(u32) - 1) / sizeof(u32) * sizeof(u32));
    return true;
}

// The section must start on a multiple of four bytes. Returns whether it holds the tables with no
// bytes left over.
template <class Tables>
bool read_section(std::span<const std::byte> section, Tables& tables) {
    const auto take_all = [&](auto&... table) { return (take_table(section, table) && ...); };
    return section.size() % sizeof(u32) == 0 && std::apply(take_all, tables.in_order()) &&
           section.empty();
}

}  // namespace

std::string_view explain(CartridgeFault fault) {
    switch (fault) {
    case CartridgeFault::not_a_cartridge:
        return "this is not a Sixty cartridge (Sixty does not run NES ROMs). Give a .cart file "
               "made by `sixty pack`";
    case CartridgeFault::newer_format:
    case CartridgeFault::newer_rules:
        return "this cartridge was made by a newer Sixty. Update Sixty to play it";
    case CartridgeFault::damaged:
        return "this cartridge is cut short or damaged. Copy or pack it again";
    case CartridgeFault::inconsistent:
        return "this cartridge's tables contradict each other. Pack it again";
    case CartridgeFault::unknown_program:
        return "this cartridge carries no code, and needs a program that is not built in. Open it "
               "with the executable that came with the game, or pack it again with `code` in its "
               "cart.toml";
    case CartridgeFault::bad_program:
        return "this cartridge's program does not start, or describes itself wrongly. Pack it "
               "again";
    case CartridgeFault::nothing_to_interpret:
        return "this game exists only as built-in code, so it cannot run on the console's CPU. "
               "Leave out --cpu";
    case CartridgeFault::unfit_for_program:
        return "this cartridge does not hold what its program expects. Pack it again";
    }
    return {};
}

std::variant<Cartridge, CartridgeFault> Cartridge::open(std::vector<std::byte> image) {
    ImageHeader header;
    if (image.size() < sizeof header) return CartridgeFault::not_a_cartridge;
    std::memcpy(&header, image.data(), sizeof header);
    if (header.magic != ImageHeader::signature) return CartridgeFault::not_a_cartridge;
    if (header.version > cartridge_version) return CartridgeFault::newer_format;
    const u64 size =
        u64{sizeof header} + header.rules_bytes + header.art_bytes + header.sound_bytes;
    const bool has_program = header.version >= first_version_with_program;
    if ((has_program ? size >= image.size() : size != image.size()) ||
        header.checksum != image_checksum(image)) {
        return CartridgeFault::damaged;
    }

    Cartridge cartridge;
    cartridge.image_ = std::make_shared<const std::vector<std::byte>>(std::move(image));
    std::span<const std::byte> rest = cartridge.image().subspan(sizeof header);
    const auto take = [&](usize bytes) {
        return std::exchange(rest, rest.subspan(bytes)).first(bytes);
    };
    cartridge.sections_ = {take(header.rules_bytes), take(header.art_bytes),
                           take(header.sound_bytes), rest};
    const auto [rules, art, sound, program] = cartridge.sections_;
    if (!read_section(rules, cartridge.rules_) || !read_section(art, cartridge.art_) ||
        !read_section(sound, cartridge.score_) || !is_consistent(cartridge.score_) ||
        !is_consistent(cartridge.rules_) || !is_consistent(cartridge.art_, cartridge.rules_)) {
        return CartridgeFault::inconsistent;
    }
    cartridge.rules_hash_ = hash_bytes(rules);
    return cartridge;
}

}  // namespace sixty
