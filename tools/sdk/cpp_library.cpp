// The few parts of libc++ that are not in its headers and that compiled rules can use.
#include <cstdlib>
#include <memory>
#include <string>

namespace {

template <class Number>
std::string decimal_text(Number number) {
    const bool negative = number < 0;
    auto rest = static_cast<std::make_unsigned_t<Number>>(number);
    if (negative) rest = -rest;
    std::string text;
    do {
        text.insert(text.begin(), static_cast<char>('0' + rest % 10));
        rest /= 10;
    } while (rest != 0);
    return negative ? '-' + text : text;
}

}  // namespace

// NOLINTBEGIN: libc++ declares these, and so chose their names.
extern "C" void __cxa_pure_virtual() {
    std::abort();
}

const std::nothrow_t std::nothrow{};

_LIBCPP_BEGIN_NAMESPACE_STD

// clang-format off
string to_string(int number) { return decimal_text(number); }
string to_string(long number) { return decimal_text(number); }
string to_string(long long number) { return decimal_text(number); }
string to_string(unsigned number) { return decimal_text(number); }
string to_string(unsigned long number) { return decimal_text(number); }
string to_string(unsigned long long number) { return decimal_text(number); }
// clang-format on

// These are for shared_ptr.
__shared_count::~__shared_count() = default;
__shared_weak_count::~__shared_weak_count() = default;

void __shared_weak_count::__release_weak() noexcept {
    if (__shared_weak_owners_-- == 0) __on_zero_shared_weak();
}

const void* __shared_weak_count::__get_deleter(const type_info&) const noexcept {
    return nullptr;
}

_LIBCPP_END_NAMESPACE_STD
// NOLINTEND
