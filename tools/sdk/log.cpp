// The part of the kit's `log` that exists only on the console's CPU.
#include "sixty/core/kit/log.hpp"

#include "sixty/core/base/strings.hpp"
#include "sixty/core/console/abi.hpp"

namespace sixty::detail {

void LogLine::add_text(std::string_view text) {
    static_assert(sizeof letters_ == abi::max_log_bytes);
    if (size_ > 0 && size_ < letters_.size()) letters_[size_++] = ' ';
    size_ += text.copy(letters_.data() + size_, letters_.size() - size_);
}

void LogLine::add_number(i64 raw, int fraction_bits) {
    add_text(exact_decimal(raw, fraction_bits));
}

void LogLine::send() const {
    asm volatile("mv a0, %0; mv a1, %1; li a7, %2; ecall"
                 :
                 : "r"(letters_.data()), "r"(size_), "i"(abi::log_service)
                 : "a0", "a1", "a7", "memory");
}

}  // namespace sixty::detail
