#include "sixty/tools/system/file_reader.hpp"

#include <cerrno>
#include <system_error>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/letter_case.hpp"

namespace sixty {
namespace {

constexpr std::size_t piece_bytes = 1 << 16;

Error read_failure(const Path& path) {
    const int cause = errno;
    if (const auto advice = explain_wrong_case(path)) return {path, "{}", *advice};
    return {path, "cannot be read: {}. Check the name and its permissions",
            std::generic_category().message(cause)};
}

}  // namespace

FileReader::FileReader(Path path, std::size_t limit)
    : path_(std::move(path)), limit_(limit), file_(open_file(path_, OpenMode::read)) {
    if (!file_) throw read_failure(path_);
    std::error_code no_size;  // A pipe is measured as it is read.
    if (const std::uintmax_t size = file_size(path_, no_size); !no_size) {
        refuse_past_limit(size);
        size_ = size;
    }
    buffer_.resize(piece_bytes);
}

std::string_view FileReader::next_piece() {
    const std::size_t count = std::fread(buffer_.data(), 1, buffer_.size(), file_.get());
    if (std::ferror(file_.get()) != 0) throw read_failure(path_);
    bytes_read_ += count;
    refuse_past_limit(bytes_read_);
    return {buffer_.data(), count};
}

void FileReader::refuse_past_limit(std::uintmax_t bytes) const {
    if (bytes <= limit_) return;
    throw Error(path_, "is larger than the limit of {} {}. Check that it is the right file",
                limit_ >> (limit_ < 1 << 20 ? 10 : 20), limit_ < 1 << 20 ? "KiB" : "MiB");
}

}  // namespace sixty
