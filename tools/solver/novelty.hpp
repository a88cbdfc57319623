// Count-based novelty over a program's named RAM fields, as in width-based planning.
//
// A fact is one field having one value, such as `power` being `big`. Novelty counts the states in
// which each fact has held in each place. A state's rarity is the least of its facts' counts, so it
// is 0 for the first state to bring a power-up, a key or a broken block to a place.
#pragma once

#include <functional>
#include <unordered_map>

#include "sixty/core/console/ram_map.hpp"

namespace sixty::solver {

class Novelty {
public:
    // In an array of plain numbers, each bit is a fact of its own, and `value` is the bit's number.
    struct Fact {
        u32 field;
        u32 value;
        bool trivial = false;  // If set, `add` stops the fact from being rare in the place.
    };
    using Facts = std::vector<Fact>;

    struct Score {
        u32 rarity = 0;
        bool new_place = false;  // The state is the first in its place.
        bool new_fact = false;   // It is the first anywhere to have one of its facts.
    };

    // A field that takes many values, such as a position or a timer, is "busy", and is not counted
    // by place. It is counted over the whole level if `count_busy` is set, and otherwise ignored.
    Novelty(View<Field> fields, const Ram& start, bool count_busy);

    // Lists the facts that were not true at the start. Many threads may call these three at once.
    Facts facts_of(const Ram& ram) const;
    // Returns a number for the fact that has held least often in this place, if that is only
    // seldom.
    std::optional<u64> rare_fact(u64 place, const Facts& facts) const;
    // Marks as trivial each fact that is new to the place and fails `matters`. That is given a copy
    // of the state in which the fact's field is as it was at the start.
    void mark_trivial(u64 place, Ram ram, Facts& facts,
                      const std::function<bool(const Ram&)>& matters) const;

    // Scores a state, and then counts it.
    Score add(u64 place, const Facts& facts);
    usize memory() const;

private:
    struct Watched {
        RamValue value;
        bool is_bits = false;
        bool busy = false;
        // These are the values seen so far, each with its index in a place's counts.
        std::vector<std::pair<u32, u32>> indexes{};
    };

    void list_facts(u32 field, const Ram& ram, Facts& facts) const;
    std::optional<u32> index_of_fact(Fact fact) const;
    View<u16> counts_in(u64 place) const;
    u32 count_of(Fact fact, View<u16> counts) const;
    std::optional<u32> learn(Fact fact);

    Ram start_;
    bool count_busy_;
    std::vector<Watched> watched_;
    std::array<u16, ram_size> field_at_{};  // For each byte, its field from 1, or 0 if ignored.
    u32 indexes_ = 1;                       // Index 0 counts every state in the place.
    std::unordered_map<u64, std::vector<u16>> counts_;
    std::unordered_map<u64, u16> busy_counts_;
    usize counters_ = 0;
};

}  // namespace sixty::solver
