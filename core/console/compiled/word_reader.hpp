// Reads a result that a program wrote as 32-bit words. The bytes are untrusted: reading past their
// end, or a count that they cannot hold, marks the result as bad and gives zeros from then on.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "sixty/core/base/strings.hpp"

namespace sixty {

class WordReader {
public:
    explicit WordReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    bool failed() const { return failed_; }
    bool at_end() const { return rest_.empty(); }

    // Marks the result as bad unless the condition holds.
    void require(bool condition) {
        if (condition) return;
        failed_ = true;
        rest_ = {};
    }

    u32 word() {
        u32 value = 0;
        const std::span<const std::byte> bytes = take(sizeof value);
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::byte*>(&value));
        return value;
    }

    i32 signed_word() { return static_cast<i32>(word()); }

    u32 word_up_to(usize most) {
        const u32 value = word();
        require(value <= most);
        return failed_ ? 0 : value;
    }

    // Reads a count, and then that many numbers, padded to a whole word.
    template <class Number>
    std::vector<Number> numbers() {
        const std::span<const std::byte> bytes = counted(sizeof(Number));
        std::vector<Number> values(bytes.size() / sizeof(Number));
        std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::byte*>(values.data()));
        return values;
    }

    // Control characters become spaces, so that a program cannot drive the user's terminal or start
    // a line in a file.
    std::string text() { return printable(std::string(as_text(counted(1)))); }

    // Reads a count, and then that many items, each read by `read_item`.
    template <class ReadItem>
    auto list(usize most, ReadItem read_item) {
        std::vector<decltype(read_item())> items;
        for (u32 left = word_up_to(most); left > 0 && !failed_; --left)
            items.push_back(read_item());
        return items;
    }

private:
    std::span<const std::byte> take(u64 size) {
        const u64 padded = (size + 3) / 4 * 4;
        require(padded <= rest_.size());
        if (failed_) return {};
        const std::span<const std::byte> taken = rest_.first(static_cast<usize>(size));
        rest_ = rest_.subspan(static_cast<usize>(padded));
        return taken;
    }

    std::span<const std::byte> counted(usize item_size) { return take(u64{word()} * item_size); }

    std::span<const std::byte> rest_;
    bool failed_ = false;
};

}  // namespace sixty
