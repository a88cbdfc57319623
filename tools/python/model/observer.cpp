#include "sixty/tools/python/model/observer.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/python/model/pixels.hpp"

namespace sixty::python {
namespace {

void copy_past_cache(std::byte* to, const void* from, usize bytes) {
#ifdef __SSE2__
    for (usize index = 0; index < bytes / sizeof(__m128i); ++index) {
        _mm_stream_si128(reinterpret_cast<__m128i*>(to) + index,
                         _mm_loadu_si128(static_cast<const __m128i*>(from) + index));
    }
#else
    std::memcpy(to, from, bytes);
#endif
}

}  // namespace

Observer::Observer(SharedCart cart, Kind kind, const std::vector<std::string>& fields)
    : cart_(std::move(cart)), kind_(kind) {
    for (const std::string& name : fields) fields_.push_back(cart_->field(name));
    const std::array sizes = {ram_size, sizeof(Picture), rgb_picture_bytes,
                              sizeof(float) * fields_.size()};
    bytes_ = sizes[index_of(kind)];
}

void Observer::expect_batches_of(usize consoles) {
    constexpr usize most_cached_bytes = usize{4} << 20;
    bypasses_cache_ = kind_ == Kind::ram && consoles * bytes_ >= most_cached_bytes;
}

void Observer::flush() const {
#ifdef __SSE2__
    if (bypasses_cache_) _mm_sfence();
#endif
}

void Observer::observe(const Ram& ram, std::byte* out) const {
    switch (kind_) {
    case Kind::ram:
        if (bypasses_cache_) return copy_past_cache(out, &ram, sizeof ram);
        // With a size that is not a constant, the compiler calls the C library's copy, which is
        // faster than the one that it would inline.
        std::memcpy(out, &ram, bytes_);
        break;
    case Kind::pixels: paint(ram, *new (out) Picture); break;
    case Kind::rgb: {
        Picture picture;
        paint(ram, picture);
        to_rgb(picture, std::span<std::byte, rgb_picture_bytes>(out, rgb_picture_bytes));
        break;
    }
    case Kind::fields:
        for (const RamValue& field : fields_) {
            const auto value = static_cast<float>(scaled(field, field.read(ram)));
            std::memcpy(out, &value, sizeof value);
            out += sizeof value;
        }
        break;
    }
}

void Observer::paint(const Ram& ram, Picture& picture) const {
    throw_if_fault(cart_->game().program(), cart_->game().render(ram, picture));
}

}  // namespace sixty::python
