// Tables of records, ranges within them, and indexing that is safe for any value found in RAM.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "sixty/core/base/integers.hpp"
#include "sixty/core/base/legacy_names.hpp"

namespace sixty {

template <class Record>
using View = std::span<const Record>;

// A TableRange selects consecutive records of another table. Cartridges use it in place of a
// pointer.
struct TableRange {
    u32 first = 0;
    u32 count = 0;

    constexpr bool fits(usize table_size) const {
        return first <= table_size && count <= table_size - first;
    }

    template <class Record>
    constexpr View<Record> in(View<Record> table) const {
        return table.subspan(first, count);
    }
};

// Returns the indexed element, or the last one if the index is too large. The table must not be
// empty.
template <class Table>
constexpr auto& pick(Table&& table, usize index) {
    return table[std::min(index, table.size() - 1)];
}

// Returns the first element whose member has that value, or null.
template <class Table, class Element, class Value>
constexpr auto* find_by(Table&& table, Value Element::*member, Value value) {
    const auto found = std::find_if(table.begin(), table.end(), [&](const Element& element) {
        return element.*member == value;
    });
    return found == table.end() ? nullptr : &*found;
}

// Returns the first element for which `score` is highest. The table must not be empty.
template <class Table, class Score>
constexpr auto& best_of(Table&& table, Score score) {
    return *std::max_element(table.begin(), table.end(), [&](const auto& one, const auto& other) {
        return score(one) < score(other);
    });
}

// UTF-8 text of up to 64 bytes, padded with zeros.
struct Name {
    std::array<char, 64> letters{};

    static constexpr Name from(std::string_view text) {
        Name name;
        std::copy_n(text.begin(), std::min(text.size(), name.letters.size()), name.letters.begin());
        return name;
    }

    constexpr std::string_view text() const {
        const std::string_view padded(letters.data(), letters.size());
        return padded.substr(0, padded.find('\0'));
    }
};

}  // namespace sixty
