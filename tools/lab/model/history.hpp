// The undo and redo stacks. Each step is a full copy of a Draft, and the oldest steps are dropped
// to limit memory.
#pragma once

#include <deque>

#include "sixty/tools/lab/model/draft.hpp"

namespace sixty::lab {

class History {
public:
    // Call it with the draft as it was before a change.
    void remember(Draft before) {
        future_.clear();
        past_.push_back(std::move(before));
        while (past_.size() > most_steps || (past_.size() > 1 && frames_held() > most_frames))
            past_.pop_front();
    }

    // These return the draft that an undo or a redo would restore, or null if there is none.
    const Draft* previous() const { return past_.empty() ? nullptr : &past_.back(); }
    const Draft* next() const { return future_.empty() ? nullptr : &future_.back(); }

    // Call these after applying `previous()` or `next()`. `left` is the draft that was replaced.
    void went_back(Draft left) {
        past_.pop_back();
        future_.push_back(std::move(left));
    }
    void went_forward(Draft left) {
        future_.pop_back();
        past_.push_back(std::move(left));
    }

    template <class Change>
    void change_edits(Change change) {
        for (Draft& draft : past_) change(draft.edits);
        for (Draft& draft : future_) change(draft.edits);
    }

private:
    static constexpr usize most_steps = 1000;
    static constexpr usize most_frames = (usize{256} << 20) / sizeof(Input);

    usize frames_held() const {
        usize frames = 0;
        for (const Draft& draft : past_) {
            frames += draft.roll.frames();
            for (const Take& branch : draft.roll.branches) frames += branch.inputs.size();
        }
        return frames;
    }

    std::deque<Draft> past_;
    std::deque<Draft> future_;
};

}  // namespace sixty::lab
