#include "sixty/tools/packer/problems.hpp"

#include <fmt/format.h>

namespace sixty {

void Problems::add(const Error& error) {
    constexpr std::size_t most_messages = 100;
    constexpr std::size_t most_problems = 20'000;
    if (++count_ > most_problems) {
        overflowed_ = true;
        throw TooManyProblems();
    }
    if (const auto* const unusable = dynamic_cast<const UnusableFile*>(&error)) {
        if (!unusable_files_.insert(unusable->file()).second) return;
    }
    // A fault in a shared tileset turns up once for each map that uses it.
    if (std::ranges::find(messages_, error.what()) != messages_.end()) return;
    if (messages_.size() < most_messages) {
        messages_.emplace_back(error.what());
    } else {
        overflowed_ = true;
    }
}

void Problems::throw_if_any() const {
    if (messages_.empty()) return;
    std::vector<std::string> lines = messages_;
    if (overflowed_) lines.emplace_back("There are more. Mend these first");
    for (const std::string& cause : likely_causes_) {
        const auto says_it = [&](const std::string& message) { return message.starts_with(cause); };
        if (std::ranges::none_of(messages_, says_it)) lines.push_back(cause);
    }
    throw Error(fmt::format("{}", fmt::join(lines, "\n")));
}

}  // namespace sixty
