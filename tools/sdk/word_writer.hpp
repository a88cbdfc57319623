// Writes a hook's result as 32-bit words, in the form that the console's WordReader reads.
// It needs no check for room: writing past the result region is a fault.
#pragma once

#include <cstring>
#include <string_view>

#include "sixty/core/console/abi.hpp"

namespace sixty::sdk {

// The start of a region of the memory map.
template <class T>
T* at(u32 address) {
    return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

class WordWriter {
public:
    u32 size() const { return reinterpret_cast<u32>(next_) - abi::result_start; }

    template <class... Numbers>
    void words(Numbers... numbers) {
        ((*next_++ = static_cast<u32>(numbers)), ...);
    }

    // A count, and then the bytes of the numbers or letters, padded to a whole word.
    template <class Numbers>
    void counted(const Numbers& numbers) {
        const usize bytes = numbers.size() * sizeof(numbers[0]);
        words(numbers.size());
        std::memcpy(next_, numbers.data(), bytes);
        next_ += (bytes + 3) / 4;
    }

    template <class Items, class WriteItem>
    void list(const Items& items, WriteItem write_item) {
        words(items.size());
        for (const auto& item : items) write_item(item);
    }

private:
    u32* next_ = at<u32>(abi::result_start);
};

}  // namespace sixty::sdk
