#include "sixty/tools/solver/frontier.hpp"

namespace sixty::solver {

void Frontier::add(u32 node, u32 frame, const Evaluation& evaluation) {
    const auto [found, is_new] = region_numbers_.try_emplace(place_of(evaluation), regions_.size());
    if (is_new) regions_.push_back({{}, evaluation.distance, 0});
    Region& region = regions_[found->second];
    region.distance = std::min<u64>(region.distance, evaluation.distance);
    region.entries.push_back({node, frame, evaluation.distance});
    ++entries_;
    if (region.entries.size() == 1) enqueue(found->second);
}

void Frontier::enqueue(usize number) {
    queue_.emplace(regions_[number].distance + regions_[number].turns, number);
}

u32 Frontier::take() {
    constexpr int candidates = 6;
    const usize number = queue_.top().second;
    queue_.pop();
    Region& region = regions_[number];

    // This samples a few entries, and usually takes the one with the least frame plus distance.
    // Every fourth turn takes the latest frame instead, since some obstacles have to be waited out.
    const bool patient = ++region.turns % 4 == 0;
    const auto cost = [&](const Entry& entry) {
        return patient ? -i64{entry.frame} : i64{entry.frame} + entry.distance;
    };
    Entry* chosen = &region.entries.back();
    for (int draw = 1; draw < candidates; ++draw) {
        Entry* const rival = &region.entries[random_() % region.entries.size()];
        if (cost(*rival) < cost(*chosen)) chosen = rival;
    }
    const u32 node = chosen->node;
    *chosen = region.entries.back();
    region.entries.pop_back();
    --entries_;
    if (!region.entries.empty()) enqueue(number);
    return node;
}

usize Frontier::memory() const {
    constexpr usize bytes_a_region = 200;
    return 2 * entries_ * sizeof(Entry) + regions_.size() * bytes_a_region;
}

}  // namespace sixty::solver
