// Reads a file a piece at a time, for a caller that need not hold all of it. Memory that a process
// has not used before is slow to touch, so this is also quicker. Each failure throws an Error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sixty/tools/system/os.hpp"

namespace sixty {

class FileReader {
public:
    // A file of more than `limit` bytes is refused, at once if its size is known.
    FileReader(Path path, std::size_t limit);

    // Returns 0 for a pipe, which has no size.
    std::size_t size() const { return size_; }

    // The piece is valid until the next call. Only the last is short, and after it they are empty.
    std::string_view next_piece();

    // Appends the rest of the file to a string or a vector of bytes.
    template <class Bytes>
    void append_rest(Bytes& bytes) {
        bytes.reserve(size_);
        for (std::string_view piece; !(piece = next_piece()).empty();) {
            const auto* const first =
                reinterpret_cast<const typename Bytes::value_type*>(piece.data());
            bytes.insert(bytes.end(), first, first + piece.size());
        }
    }

private:
    void refuse_past_limit(std::uintmax_t bytes) const;

    Path path_;
    std::size_t limit_;
    File file_;
    std::size_t size_ = 0;
    std::size_t bytes_read_ = 0;
    std::vector<char> buffer_;
};

}  // namespace sixty
