#include "sixty/tools/system/error.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/format.h>

#include "sixty/core/base/strings.hpp"

namespace sixty {
namespace {

// Levenshtein distance, ignoring case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t index = 1; index <= to.size(); ++index) {
            const std::size_t replace = diagonal + (lower(letter) == lower(to[index - 1]) ? 0 : 1);
            diagonal = costs[index];
            costs[index] = std::min({replace, costs[index] + 1, costs[index - 1] + 1});
        }
    }
    return costs.back();
}

}  // namespace

ErrorText ErrorText::of(const std::exception& error) {
    const auto* const quoting = dynamic_cast<const QuotingError*>(&error);
    return {error.what(), quoting == nullptr ? 0 : quoting->quoted_bytes()};
}

std::string ErrorText::brief() const {
    for (Lines lines(std::string_view(text).substr(0, quoted_bytes));
         const auto line = lines.next();) {
        const std::size_t error = line->find("error: ");
        if (error != std::string_view::npos)
            return std::string(line->substr(line->rfind('/', error) + 1));
    }
    return text;
}

std::string suggest(std::string_view name, const std::vector<std::string>& known) {
    constexpr std::size_t longest_name = 100;
    constexpr std::size_t longest_list = 40;
    if (known.empty()) return "There are none to choose from";
    const auto distance = [&](const std::string& other) {
        return edit_distance(name.substr(0, longest_name), other);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, name.size() / 3) ||
        known.size() > longest_list) {
        return fmt::format("Did you mean \"{}\"?", nearest);
    }
    return fmt::format("Use one of: {}", fmt::join(known, ", "));
}

std::size_t find_name(std::string_view name, const std::vector<std::string>& known,
                      std::string_view what, const std::string& place) {
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) {
        throw Error(place, "there is no {} \"{}\". {}", what, name, suggest(name, known));
    }
    return found - known.begin();
}

}  // namespace sixty
