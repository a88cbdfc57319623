// Defines the exceptions that the tools throw for bad input, and helpers that suggest a correction
// for a mistyped name.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace sixty {

// An Error reports bad input or usage. Its text gives the file, the place in it, the cause and the
// fix.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& whole_message) : std::runtime_error(whole_message) {}

    template <class... Arguments>
    Error(const std::string& place, fmt::format_string<Arguments...> cause_and_mend,
          Arguments&&... arguments)
        : Error(place + ": " + fmt::format(cause_and_mend, std::forward<Arguments>(arguments)...)) {
    }
};

// A QuotingError's message starts with another program's output, which is shown verbatim.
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
    // Returns the part to show where there is little room. Of a compiler's output, that is its
    // first error, with no folders in the file's name.
    std::string brief() const;

    std::string text;
    std::size_t quoted_bytes = 0;
};

// Returns advice for a name that is not in `known`: the closest match, or else the whole list.
std::string suggest(std::string_view name, const std::vector<std::string>& known);

// Returns the name of each element, for `suggest` and `find_name`.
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

// Returns the index of `name` in `known`, or throws an Error with a suggestion. `what` is the noun
// for the message, such as "jump".
std::size_t find_name(std::string_view name, const std::vector<std::string>& known,
                      std::string_view what, const std::string& place);

}  // namespace sixty
