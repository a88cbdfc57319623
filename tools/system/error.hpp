// Bad input or usage. Its text names the file, the place in it, the cause and the mend.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace sixty {

class Error : public std::runtime_error {
public:
    explicit Error(const std::string& whole_message) : std::runtime_error(whole_message) {}

    template <class... Arguments>
    Error(const std::string& place, fmt::format_string<Arguments...> cause_and_mend,
          Arguments&&... arguments)
        : Error(place + ": " + fmt::format(cause_and_mend, std::forward<Arguments>(arguments)...)) {
    }
};

// Its message starts with another program's own words, which are shown just as they were written.
class QuotingError : public Error {
public:
    QuotingError(const std::string& quoted, const std::string& summary)
        : Error(quoted + summary), quoted_bytes_(quoted.size()) {}

    std::size_t quoted_bytes() const { return quoted_bytes_; }

private:
    std::size_t quoted_bytes_;
};

// An exception's message, kept to be shown later or on another thread.
struct ErrorText {
    static ErrorText of(const std::exception& error);

    bool empty() const { return text.empty(); }

    std::string text;
    std::size_t quoted_bytes = 0;
};

// The mend for a name that is not among `known`: the nearest one, or else the list.
std::string suggest(std::string_view name, const std::vector<std::string>& known);

// The `name` of each element, for `suggest`.
template <class Table>
std::vector<std::string> names_of(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& element : table) {
        if constexpr (requires { element.name.text(); }) {
            names.emplace_back(element.name.text());
        } else if constexpr (requires { element.name; }) {
            names.emplace_back(element.name);
        } else {
            names.emplace_back(element);
        }
    }
    return names;
}

// The place of `name` in `known`. `what` is the sort of thing it is, such as "jump".
std::size_t find_name(std::string_view name, const std::vector<std::string>& known,
                      std::string_view what, const std::string& place);

}  // namespace sixty
