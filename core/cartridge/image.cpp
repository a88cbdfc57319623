#include "sixty/core/cartridge/image.hpp"

#include <cstring>

#include "sixty/core/base/hash.hpp"

namespace sixty {
namespace {

template <Plain Record>
void write_records(std::vector<std::byte>& image, View<Record> records) {
    append(image, std::as_bytes(records));
    image.resize((image.size() + table_alignment - 1) / table_alignment * table_alignment);
}

// Returns the section's size.
template <class Tables>
u32 write_section(std::vector<std::byte>& image, Tables& tables) {
    const usize start = image.size();
    usize end = start;
    const auto write_table = [&](const auto& table) {
        const std::array count{static_cast<u32>(table.size())};
        write_records<u32>(image, count);
        write_records(image, std::span(table));
        if (!table.empty()) end = image.size();
    };
    std::apply([&](const auto&... table) { (write_table(table), ...); }, tables.in_order());
    image.resize(end);
    return static_cast<u32>(end - start);
}

template <class Views, class Tables>
void copy_section(Views from, Tables& to) {
    std::apply(
        [&](auto&... tables) {
            std::apply([&](const auto&... views) { (append(tables, views), ...); },
                       from.in_order());
        },
        to.in_order());
}

// Adds the program, and then writes the header over the room that was left for it.
std::vector<std::byte> finish_image(std::vector<std::byte> image, ImageHeader header,
                                    std::span<const std::byte> program) {
    append(image, program);
    // An image with no program is marked as version 1, so that release 1.0.0 can open it.
    header.version = program.empty() ? 1 : cartridge_version;
    std::memcpy(image.data(), &header, sizeof header);
    header.checksum = image_checksum(image);
    std::memcpy(image.data(), &header, sizeof header);
    return image;
}

}  // namespace

u64 image_checksum(std::span<const std::byte> image) {
    return hash_bytes(image.subspan(offset_of(&ImageHeader::version)));
}

CartridgeDraft draft_of(const Cartridge& cartridge) {
    CartridgeDraft draft;
    copy_section(cartridge.rules(), draft.rules);
    copy_section(cartridge.art(), draft.art);
    copy_section(cartridge.score(), draft.score);
    append(draft.program, cartridge.sections().program);
    return draft;
}

std::vector<std::byte> write_image(CartridgeDraft draft) {
    std::vector<std::byte> image(sizeof(ImageHeader));
    ImageHeader header;
    header.rules_bytes = write_section(image, draft.rules);
    header.art_bytes = write_section(image, draft.art);
    header.sound_bytes = write_section(image, draft.score);
    return finish_image(std::move(image), header, draft.program);
}

std::vector<std::byte> with_program(const Cartridge& cartridge,
                                    std::span<const std::byte> program) {
    const std::span<const std::byte> old = cartridge.image();
    ImageHeader header;
    std::memcpy(&header, old.data(), sizeof header);
    const auto kept = old.first(old.size() - cartridge.sections().program.size());
    return finish_image({kept.begin(), kept.end()}, header, program);
}

}  // namespace sixty
