// 64-bit division, which the compiler calls by these names, since the CPU divides only 32 bits.
// Dividing by zero gives what the CPU's own instructions give: all ones, and the dividend left
// over.
#include <cstdint>

namespace {

struct Division {
    std::uint64_t quotient;
    std::uint64_t remainder;
};

Division long_division(std::uint64_t dividend, std::uint64_t divisor) {
    if (divisor == 0) return {UINT64_MAX, dividend};
    if (dividend < divisor) return {0, dividend};
    // Most numbers in a game fit in one register.
    if (dividend <= UINT32_MAX) {
        const auto above = static_cast<std::uint32_t>(dividend);
        const auto below = static_cast<std::uint32_t>(divisor);
        return {above / below, above % below};
    }
    Division result{0, dividend};
    const int places = __builtin_clzll(divisor) - __builtin_clzll(dividend);
    divisor <<= places;
    for (int place = 0; place <= places; ++place, divisor >>= 1) {
        result.quotient <<= 1;
        if (result.remainder < divisor) continue;
        result.remainder -= divisor;
        result.quotient |= 1;
    }
    return result;
}

// Returns whether the CPU's own signed division gives the answer.
bool are_small(std::int64_t dividend, std::int64_t divisor) {
    return dividend == static_cast<std::int32_t>(dividend) && divisor > 0 && divisor <= INT32_MAX;
}

std::uint64_t negated_if(bool negative, std::uint64_t value) {
    return negative ? -value : value;
}

Division divide_sizes(std::int64_t dividend, std::int64_t divisor) {
    return long_division(negated_if(dividend < 0, dividend), negated_if(divisor < 0, divisor));
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

std::uint64_t __udivdi3(std::uint64_t dividend, std::uint64_t divisor) {
    return long_division(dividend, divisor).quotient;
}

std::uint64_t __umoddi3(std::uint64_t dividend, std::uint64_t divisor) {
    return long_division(dividend, divisor).remainder;
}

std::uint64_t __divdi3(std::int64_t dividend, std::int64_t divisor) {
    if (are_small(dividend, divisor))
        return static_cast<std::int32_t>(dividend) / static_cast<std::int32_t>(divisor);
    const bool negative = divisor != 0 && (dividend < 0) != (divisor < 0);
    return negated_if(negative, divide_sizes(dividend, divisor).quotient);
}

std::uint64_t __moddi3(std::int64_t dividend, std::int64_t divisor) {
    return negated_if(dividend < 0, divide_sizes(dividend, divisor).remainder);
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
