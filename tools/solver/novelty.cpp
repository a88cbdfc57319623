#include "sixty/tools/solver/novelty.hpp"

#include <bit>
#include <cstring>

namespace sixty::solver {
namespace {

// A field is busy once it has been seen with more values than this.
constexpr usize most_values = 12;
// A fact is rare in a place until this many states have had it there. One would be too few, since
// it takes a few states to cross a square.
constexpr u32 rare_below = 4;

u64 joined(Novelty::Fact fact) {
    return u64{fact.field} << 32 | fact.value;
}

// Returns the count before the increase.
u32 tally(u16& count) {
    return std::exchange(count, saturate<u16>(count + 1));
}

}  // namespace

Novelty::Novelty(View<Field> fields, const Ram& start, bool count_busy)
    : start_(start), count_busy_(count_busy) {
    for (const RamValue& value : list_values(fields)) {
        if (value.offset < sizeof(System)) continue;
        const Field& field = *value.field;
        watched_.push_back(
            {value, field.count > 1 && field.labels.empty() && field.type.fraction_bits == 0});
        std::fill_n(&field_at_[value.offset], field.type.bytes, static_cast<u16>(watched_.size()));
    }
}

void Novelty::list_facts(u32 field, const Ram& ram, Facts& facts) const {
    const RamValue& value = watched_[field].value;
    if (!watched_[field].is_bits) {
        facts.push_back(
            {field, static_cast<u32>(value.read(ram) >> value.field->type.fraction_bits)});
        return;
    }
    auto flipped = static_cast<u32>(value.read(ram) ^ value.read(start_));
    for (; flipped != 0; flipped &= flipped - 1)
        facts.push_back({field, static_cast<u32>(std::countr_zero(flipped))});
}

Novelty::Facts Novelty::facts_of(const Ram& ram) const {
    // Most of RAM is as it was at the start, so it is compared a word at a time.
    constexpr usize word = 8;
    Facts facts;
    u32 last_field = 0;
    for (usize first = 0; first < ram_size; first += word) {
        if (std::memcmp(&ram.bytes[first], &start_.bytes[first], word) == 0) continue;
        for (usize byte = first; byte < first + word; ++byte) {
            const u32 field = field_at_[byte];
            if (field == 0 || field == last_field || ram.bytes[byte] == start_.bytes[byte])
                continue;
            list_facts(field - 1, ram, facts);
            last_field = field;
        }
    }
    return facts;
}

std::optional<u32> Novelty::index_of_fact(Fact fact) const {
    for (const auto& [value, index] : watched_[fact.field].indexes) {
        if (value == fact.value) return index;
    }
    return std::nullopt;
}

View<u16> Novelty::counts_in(u64 place) const {
    const auto found = counts_.find(place);
    return found == counts_.end() ? View<u16>() : View<u16>(found->second);
}

u32 Novelty::count_of(Fact fact, View<u16> counts) const {
    const usize index = index_of_fact(fact).value_or(UINT32_MAX);
    return index < counts.size() ? counts[index] : 0;
}

void Novelty::mark_trivial(u64 place, Ram ram, Facts& facts,
                           const std::function<bool(const Ram&)>& matters) const {
    const View<u16> counts = counts_in(place);
    for (Fact& fact : facts) {
        const Watched& field = watched_[fact.field];
        if (field.busy || count_of(fact, counts) != 0) continue;
        const i64 value = field.value.read(ram);
        field.value.write(ram,
                          field.is_bits ? value ^ i64{1} << fact.value : field.value.read(start_));
        fact.trivial = !matters(ram);
        field.value.write(ram, value);
    }
}

std::optional<u64> Novelty::rare_fact(u64 place, const Facts& facts) const {
    const View<u16> counts = counts_in(place);
    // Being in the place at all is a fact too.
    u32 least = counts.empty() ? 0 : counts[0];
    u64 rarest = UINT64_MAX;
    for (const Fact fact : facts) {
        if (watched_[fact.field].busy) continue;
        const u32 count = count_of(fact, counts);
        if (count > least) continue;
        least = count;
        rarest = joined(fact);
    }
    return least < rare_below ? std::optional(rarest) : std::nullopt;
}

// Gives a new fact its index, unless the fact shows that its field is busy.
std::optional<u32> Novelty::learn(Fact fact) {
    Watched& field = watched_[fact.field];
    if (field.is_bits || field.indexes.size() < most_values)
        return field.indexes.emplace_back(fact.value, indexes_++).second;
    field.busy = true;
    if (!count_busy_)
        std::fill_n(&field_at_[field.value.offset], field.value.field->type.bytes, u16{0});
    return std::nullopt;
}

Novelty::Score Novelty::add(u64 place, const Facts& facts) {
    std::vector<u16>& counts = counts_[place];
    const auto count_in_place = [&](u32 index, bool trivial = false) {
        if (index >= counts.size()) {
            counters_ += indexes_ - counts.size();
            counts.resize(indexes_);
        }
        if (trivial) counts[index] = UINT16_MAX;
        return tally(counts[index]);
    };
    Score score{count_in_place(0)};
    score.new_place = score.rarity == 0;
    for (const Fact fact : facts) {
        if (watched_[fact.field].busy) {
            if (count_busy_)
                score.rarity = std::min(score.rarity, tally(busy_counts_[joined(fact)]));
            continue;
        }
        std::optional<u32> index = index_of_fact(fact);
        if (!index) {
            index = learn(fact);
            score.new_fact = true;
        }
        if (index) score.rarity = std::min(score.rarity, count_in_place(*index, fact.trivial));
    }
    return score;
}

usize Novelty::memory() const {
    constexpr usize bytes_an_entry = 64;
    return 2 * counters_ * sizeof(u16) + (counts_.size() + busy_counts_.size()) * bytes_an_entry;
}

}  // namespace sixty::solver
