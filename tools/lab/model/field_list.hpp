// Lists the values in a game's RAM for the lab's panels, and searches names as the designer types.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/core/console/ram_map.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::lab {

// Returns whether `text` contains what was typed in a search box, in any letter case.
inline bool matches_filter(const std::string& text, const std::string& filter) {
    return lower_case(text).find(lower_case(filter)) != std::string::npos;
}

class FieldList {
public:
    // Lists the values again if the game's code has been reloaded. Returns whether it did.
    bool update(const Game& game) {
        if (game_ && &game_->program() == &game.program()) return false;
        values_ = list_values(game.program().ram);
        game_ = game;
        return true;
    }

    const std::vector<RamValue>& values() const { return values_; }

    // Returns the indices of the values whose names match the filter.
    std::vector<usize> search(const std::string& filter) const {
        std::vector<usize> found;
        for (usize index = 0; index < values_.size(); ++index) {
            if (matches_filter(values_[index].name, filter)) found.push_back(index);
        }
        return found;
    }

private:
    std::optional<Game> game_;  // It keeps alive the fields that `values_` points to.
    std::vector<RamValue> values_;
};

}  // namespace sixty::lab
