#include "sixty/tools/solver/tree.hpp"

#include "sixty/tools/solver/seen_set.hpp"

namespace sixty::solver {

Tree::Tree(const Game& game, const Ram& root, Point at) : game_(game) {
    nodes_.push_back({.at = at});
    store_ram(0, std::make_unique<Ram>(root));
}

u32 Tree::add(u32 parent, Pad pad, const Move& move, u64 key) {
    nodes_.push_back(
        {.key = key,
         .parent = parent,
         .frame = nodes_[parent].frame + move.frames,
         .at = {move.evaluation.x, move.evaluation.y},
         .pad = pad,
         .steps_from_stored_ram = static_cast<u8>(nodes_[parent].steps_from_stored_ram + 1)});
    return size() - 1;
}

bool Tree::wants_ram(u32 node) const {
    constexpr u8 steps_between_stored_rams = 5;
    // Most searches are short, and can afford to replay as little as possible.
    constexpr usize rams_to_spare = 8192;
    return nodes_[node].steps_from_stored_ram >=
           (stored_rams_ < rams_to_spare ? 1 : steps_between_stored_rams);
}

void Tree::store_ram(u32 node, std::unique_ptr<Ram> ram) {
    nodes_[node].ram = std::move(ram);
    nodes_[node].steps_from_stored_ram = 0;
    ++stored_rams_;
}

Ram Tree::ram_of(u32 node) const {
    const Node& target = nodes_[node];
    if (target.ram) return *target.ram;
    Ram ram = ram_of(target.parent);
    for (u32 frame = nodes_[target.parent].frame; frame < target.frame; ++frame)
        game_.step(ram, {{target.pad}});
    return ram;
}

Pads Tree::path_to(u32 node) const {
    Pads pads(nodes_[node].frame);
    for (; node != 0; node = nodes_[node].parent) {
        std::fill(pads.begin() + nodes_[nodes_[node].parent].frame,
                  pads.begin() + nodes_[node].frame, nodes_[node].pad);
    }
    return pads;
}

void Tree::add_positions(std::set<Point>& positions) const {
    SeenSet added;
    for (const Node& node : nodes_) {
        // Positions are rounded to 4 px. Most repeat, and the hash set rejects those faster.
        const Point position{node.at.x & ~3, node.at.y & ~3};
        StateKey key;
        key.add(position.x, position.y);
        if (added.insert(key.hash())) positions.insert(position);
    }
}

}  // namespace sixty::solver
