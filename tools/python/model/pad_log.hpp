// A PadLog is pad 1's input on each frame of an episode. The latest frames are kept in the object
// itself, since a step would otherwise touch a page of the heap for each of a thousand consoles.
#pragma once

#include <array>
#include <vector>

#include "sixty/core/console/pad.hpp"

namespace sixty::python {

class PadLog {
public:
    PadLog() = default;
    explicit PadLog(View<Pad> pads) {
        for (const Pad pad : pads) add(pad);
    }

    usize size() const { return older_.size() * latest_.size() + latest_count_; }

    void add(Pad pad) {
        latest_[latest_count_++] = pad;
        if (latest_count_ < latest_.size()) return;
        older_.push_back(latest_);
        latest_count_ = 0;
    }

    void clear() {
        older_.clear();
        latest_count_ = 0;
    }

    std::vector<Pad> all() const {
        std::vector<Pad> pads;
        for (const Chunk& chunk : older_) pads.insert(pads.end(), chunk.begin(), chunk.end());
        pads.insert(pads.end(), latest_.begin(), latest_.begin() + latest_count_);
        return pads;
    }

private:
    using Chunk = std::array<Pad, 55>;

    std::vector<Chunk> older_;
    u8 latest_count_ = 0;
    Chunk latest_{};
};

}  // namespace sixty::python
