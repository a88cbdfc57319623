// The parts of the C library that compiled rules can use. Only newlib's headers are installed for
// this CPU, so the functions are here. The CPU allows unaligned words, which keeps them simple.
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <cstring>

// Without this, the optimiser would turn each loop below into a call of the function that it is in.
#define PLAIN_LOOPS __attribute__((no_builtin))

namespace {

using Word [[gnu::may_alias]] = std::uint32_t;

// Each trip round a loop costs instructions, so the long loops move this many words on each.
constexpr std::size_t words_at_once = 8;
constexpr std::size_t block_bytes = words_at_once * sizeof(Word);

const unsigned char* bytes_of(const void* memory) {
    return static_cast<const unsigned char*>(memory);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, bugprone-reserved-identifier)
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

PLAIN_LOOPS void* memcpy(void* to, const void* from, std::size_t size) {
    auto* out = static_cast<Word*>(to);
    const auto* in = static_cast<const Word*>(from);
    for (; size >= block_bytes; size -= block_bytes) {
#pragma unroll
        for (std::size_t word = 0; word < words_at_once; ++word) *out++ = *in++;
    }
    for (; size >= sizeof(Word); size -= sizeof(Word)) *out++ = *in++;
    for (std::size_t index = 0; index < size; ++index)
        reinterpret_cast<unsigned char*>(out)[index] = bytes_of(in)[index];
    return to;
}

PLAIN_LOOPS void* memmove(void* to, const void* from, std::size_t size) {
    auto* const out = static_cast<unsigned char*>(to);
    const auto distance =
        reinterpret_cast<std::uintptr_t>(to) - reinterpret_cast<std::uintptr_t>(from);
    if (distance >= size && -distance >= size) return memcpy(to, from, size);
    if (to < from) {
        for (std::size_t index = 0; index < size; ++index) out[index] = bytes_of(from)[index];
    } else {
        while (size-- > 0) out[size] = bytes_of(from)[size];
    }
    return to;
}

PLAIN_LOOPS void* memset(void* to, int value, std::size_t size) {
    const auto byte = static_cast<unsigned char>(value);
    const Word four = byte * 0x0101'0101U;
    auto* out = static_cast<Word*>(to);
    for (; size >= block_bytes; size -= block_bytes) {
#pragma unroll
        for (std::size_t word = 0; word < words_at_once; ++word) *out++ = four;
    }
    for (; size >= sizeof(Word); size -= sizeof(Word)) *out++ = four;
    for (std::size_t index = 0; index < size; ++index)
        reinterpret_cast<unsigned char*>(out)[index] = byte;
    return to;
}

PLAIN_LOOPS int memcmp(const void* one, const void* other, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index) {
        if (const int difference = bytes_of(one)[index] - bytes_of(other)[index]) return difference;
    }
    return 0;
}

PLAIN_LOOPS void* memchr(const void* memory, int value, std::size_t size) {
    for (const unsigned char* byte = bytes_of(memory); size-- > 0; ++byte) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): C gives memchr this type.
        if (*byte == static_cast<unsigned char>(value)) return const_cast<unsigned char*>(byte);
    }
    return nullptr;
}

PLAIN_LOOPS std::size_t strlen(const char* text) {
    std::size_t length = 0;
    while (text[length] != '\0') ++length;
    return length;
}

PLAIN_LOOPS int strncmp(const char* one, const char* other, std::size_t most) {
    const std::size_t with_end = strlen(one) + 1;
    return memcmp(one, other, most < with_end ? most : with_end);
}

PLAIN_LOOPS int strcmp(const char* one, const char* other) {
    return strncmp(one, other, SIZE_MAX);
}

PLAIN_LOOPS char* strchr(const char* text, int letter) {
    return __builtin_char_memchr(text, letter, strlen(text) + 1);
}

void abort() {
    for (;;) __builtin_debugtrap();
}

// A failed `assert` calls this.
void __assert_func(const char* /*file*/, int /*line*/, const char* /*function*/,
                   const char* /*condition*/) {
    for (;;) __builtin_debugtrap();
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)
// NOLINTEND(readability-inconsistent-declaration-parameter-name, bugprone-reserved-identifier)
