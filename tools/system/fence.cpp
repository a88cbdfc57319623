#include "sixty/tools/system/fence.hpp"

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

Fence::Fence(const std::filesystem::path& folder)
    : folder_(weakly_canonical(absolute(folder / "."))) {
    standing() = this;
}

Fence::~Fence() {
    standing() = nullptr;
}

const Fence*& Fence::standing() {
    thread_local const Fence* fence = nullptr;
    return fence;
}

void Fence::check(const std::filesystem::path& file) {
    if (standing() == nullptr) return;
    std::error_code failure;
    const std::filesystem::path real = weakly_canonical(absolute(file, failure), failure);
    if (failure)
        throw Error(file, "cannot be read: {}. Check the name and its permissions",
                    failure.message());
    if (!is_inside(real, standing()->folder_))
        throw Error(file, "is outside the cartridge's folder. Copy it in, or add --allow-outside");
    // Reading a pipe would wait for ever.
    if (exists(real, failure) && !is_regular_file(real, failure))
        throw Error(file, "is not a plain file. Name one that is");
}

}  // namespace sixty
