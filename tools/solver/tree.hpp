// The states that a search has reached, each stored as the input that leads to it from its parent.
// Only some nodes keep their RAM. The others are replayed from the nearest ancestor that does.
#pragma once

#include <deque>
#include <memory>

#include "sixty/tools/solver/problem.hpp"

namespace sixty::solver {

class Tree {
public:
    // A node is the state reached from its parent by holding `pad` until `frame`. Node 0 is the
    // root, and a parent always has a lower number than its children.
    struct Node {
        std::unique_ptr<Ram> ram{};
        u64 key = 0;
        u32 parent = 0;
        u32 frame = 0;
        Point at{};
        Pad pad{};
        u8 steps_from_stored_ram = 0;
        bool expanded : 1 = false;
        bool can_end : 1 = false;  // One of its moves wins or loses a life.
        bool novel : 1 = false;    // Its rarity was 0.
        // Novelty::Score defines these two.
        bool new_place : 1 = false;
        bool new_fact : 1 = false;

        bool is_discovery() const { return new_place || new_fact; }
    };

    Tree(const Game& game, const Ram& root, Point at);

    u32 size() const { return static_cast<u32>(nodes_.size()); }
    Node& operator[](u32 node) { return nodes_[node]; }
    const Node& operator[](u32 node) const { return nodes_[node]; }

    u32 add(u32 parent, Pad pad, const Move& move, u64 key);
    // Returns whether replaying to this node has become slow enough to be worth its 2 KiB.
    bool wants_ram(u32 node) const;
    void store_ram(u32 node, std::unique_ptr<Ram> ram);

    Ram ram_of(u32 node) const;
    Pads path_to(u32 node) const;
    // Adds each position that the hero reached, for the route map.
    void add_positions(std::set<Point>& positions) const;
    usize memory() const { return nodes_.size() * sizeof(Node) + stored_rams_ * sizeof(Ram); }

private:
    const Game& game_;
    std::deque<Node> nodes_;
    usize stored_rams_ = 0;
};

}  // namespace sixty::solver
