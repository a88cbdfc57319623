#include "sixty/core/console/catalog.hpp"

#include <charconv>

#include "sixty/core/console/built_in_program.hpp"

namespace sixty {
namespace {

template <class Test>
const KnownProgram* first_known(View<KnownProgram> programs, Test test) {
    const auto found = std::find_if(programs.begin(), programs.end(), test);
    return found == programs.end() ? nullptr : &*found;
}

}  // namespace

Catalog::Catalog(Programs built_in, const EmbeddedFiles& images, const EmbeddedFiles& frozen) {
    for (const Program* const program : built_in) {
        const auto image = images.find(program->name);
        const std::string_view bytes = image == images.end() ? "" : image->second;
        programs_.push_back(
            {program->name, program->revision, std::as_bytes(std::span(bytes)), program});
    }
    for (const auto& [file, bytes] : frozen) {
        const usize dash = file.rfind('-');
        u32 revision = 0;
        std::from_chars(file.data() + dash + 1, file.data() + file.size(), revision);
        programs_.push_back({file.substr(0, dash), revision, std::as_bytes(std::span(bytes))});
    }
}

const KnownProgram* Catalog::find_frozen(std::string_view name, u32 revision) const {
    return first_known(programs_, [&](const KnownProgram& known) {
        return known.built_in == nullptr && known.name == name && known.revision == revision;
    });
}

// A game's own program may serve its earlier revisions too, by testing the cartridge's number.
const KnownProgram* Catalog::find_built_in(std::string_view name, u32 revision) const {
    return first_known(programs_, [&](const KnownProgram& known) {
        return known.built_in != nullptr && known.name == name && known.revision >= revision;
    });
}

const KnownProgram* Catalog::find_to_pack(std::string_view name, u32 revision) const {
    const KnownProgram* const built_in = find_built_in(name, revision);
    if (built_in != nullptr && built_in->revision == revision && !built_in->image.empty())
        return built_in;
    const KnownProgram* const frozen = find_frozen(name, revision);
    return frozen != nullptr ? frozen : built_in;
}

std::variant<SharedProgram, BadProgram> Catalog::load(std::span<const std::byte> image) const {
    const KnownProgram* const twin = first_known(programs_, [&](const KnownProgram& known) {
        return known.built_in != nullptr && !image.empty() && known.image.size() == image.size() &&
               std::memcmp(known.image.data(), image.data(), image.size()) == 0;
    });
    // Built-in code cannot log.
    if (twin == nullptr || cpu_ != CpuChoice::fastest || calls_console(image))
        return load_compiled(image, cpu_ == CpuChoice::interpreter ? nullptr : recompiler_);
    return load_built_in(*twin->built_in, hash_bytes(image));
}

std::variant<SharedProgram, CartridgeFault> Catalog::load(const Cartridge& cartridge) const {
    std::span<const std::byte> image = cartridge.sections().program;
    if (image.empty()) {
        const KnownProgram* const known = find_for(cartridge);
        if (known == nullptr) {
            const bool has_older =
                find_built_in(cartridge.rules().header[0].program.text(), 0) != nullptr;
            return has_older ? CartridgeFault::newer_rules : CartridgeFault::unknown_program;
        }
        if (known->image.empty()) {
            if (cpu_ != CpuChoice::fastest) return CartridgeFault::nothing_to_interpret;
            return load_built_in(*known->built_in, 0);
        }
        image = known->image;
    }
    auto loaded = load(image);
    if (const auto* const bad = std::get_if<BadProgram>(&loaded))
        return bad->is_newer ? CartridgeFault::newer_format : CartridgeFault::bad_program;
    return std::get<SharedProgram>(std::move(loaded));
}

const KnownProgram* Catalog::find_for(const Cartridge& cartridge) const {
    const RulesHeader& header = cartridge.rules().header[0];
    const KnownProgram* const frozen = find_frozen(header.program.text(), header.revision);
    return frozen != nullptr ? frozen : find_built_in(header.program.text(), header.revision);
}

}  // namespace sixty
