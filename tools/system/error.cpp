#include "sixty/tools/system/error.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include <fmt/format.h>

#include "sixty/core/base/strings.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {
namespace {

// Counts the letters to add, remove, change or swap with their neighbour, ignoring case.
std::size_t edit_distance(const std::string& written, const std::string& known) {
    const std::string from = lower_case(written);
    const std::string to = lower_case(known);
    std::vector costs(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(costs[0].begin(), costs[0].end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        costs[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = costs[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            costs[i][j] = std::min({change, costs[i - 1][j] + 1, costs[i][j - 1] + 1});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
        }
    }
    return costs.back().back();
}

}  // namespace

ErrorText ErrorText::of(const std::exception& error) {
    if (const auto* const file = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
        return {fmt::format("{}: {}. Check the name, its permissions and the room on its disk",
                            file->path1().string(), file->code().message())};
    }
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
    constexpr std::size_t longest_list = 50;
    // With no good guess, a list is worth showing until it would fill the screen.
    constexpr std::size_t longest_lone_list = 200;
    if (known.empty()) return "There are none to choose from";
    const auto distance = [&](const std::string& other) {
        return edit_distance(std::string(name.substr(0, longest_name)), other);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    std::string choices = fmt::format("Use one of: {}", fmt::join(known, ", "));
    if (distance(nearest) > std::max<std::size_t>(1, name.size() / 4)) {
        if (known.size() <= longest_lone_list) return choices;
        return fmt::format("Of the {} there are, the nearest is \"{}\"", known.size(), nearest);
    }
    // A long list would bury a good guess.
    return fmt::format("Did you mean \"{}\"?{}", nearest,
                       known.size() > longest_list ? "" : ' ' + choices);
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
