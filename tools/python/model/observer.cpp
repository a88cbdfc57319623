#include "sixty/tools/python/model/observer.hpp"

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/python/model/pixels.hpp"

namespace sixty::python {

Observer::Observer(SharedCart cart, Kind kind, const std::vector<std::string>& fields)
    : cart_(std::move(cart)), kind_(kind) {
    for (const std::string& name : fields) fields_.push_back(cart_->field(name));
    const std::array sizes = {ram_size, sizeof(Picture), rgb_picture_bytes,
                              sizeof(float) * fields_.size()};
    bytes_ = sizes[index_of(kind)];
}

void Observer::observe(const Ram& ram, std::byte* out) const {
    switch (kind_) {
    case Kind::ram:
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
