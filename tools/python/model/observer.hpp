// An Observer turns a console's RAM into what an agent sees: the RAM itself, some of its fields as
// floats, or the picture.
#pragma once

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/tools/python/model/cart.hpp"

namespace sixty::python {

class Observer {
public:
    // `pixels` has a colour number for each pixel, and `rgb` has three bytes.
    enum class Kind : u8 { ram, pixels, rgb, fields };

    Observer(SharedCart cart, Kind kind, const std::vector<std::string>& fields = {});

    usize bytes() const { return bytes_; }
    // Returns whether an observation takes far longer than a frame of the rules.
    bool is_slow() const { return kind_ == Kind::pixels || kind_ == Kind::rgb; }

    // `out` has room for `bytes()`, and for `ram` and `pixels` it is aligned as a Picture is. This
    // throws a FaultError if the program faults while drawing.
    void observe(const Ram& ram, std::byte* out) const;

private:
    void paint(const Ram& ram, Picture& picture) const;

    SharedCart cart_;
    Kind kind_;
    std::vector<RamValue> fields_;
    usize bytes_ = 0;
};

}  // namespace sixty::python
