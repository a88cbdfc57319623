#include "sixty/tools/packer/budgets.hpp"

#include <set>

#include <fmt/core.h>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/packer/far_planes.hpp"

namespace sixty {
namespace {

class PeakUsage {
public:
    void offer(const Budget& budget, const std::string& where = {}) {
        const auto found = std::ranges::find(names_, budget.name);
        const usize index = found - names_.begin();
        if (found == names_.end()) {
            names_.push_back(budget.name);
            budgets_.emplace_back();
        } else if (budgets_[index].used >= budget.used) {
            return;
        }
        budgets_[index] = {where.empty() ? budget.name : fmt::format("{} ({})", budget.name, where),
                           budget.used, budget.limit};
    }

    std::vector<Budget> take() && { return std::move(budgets_); }

private:
    std::vector<std::string> names_;
    std::vector<Budget> budgets_;
};

template <class Records>
usize palettes_used(const Records& records) {
    std::set<int> used;
    for (const auto& record : records) used.insert(record.palette);
    return used.size();
}

void measure_map(const Art& art, const MapArt& map, const std::string& where, PeakUsage& peaks) {
    const View<Metatile> metatiles = map.metatiles.in(art.metatiles);
    usize patterns = 0;
    for (const Metatile& metatile : metatiles)
        patterns = std::max<usize>(patterns, std::ranges::max(metatile.patterns) + 1);
    peaks.offer({"map patterns", patterns, std::tuple_size_v<PatternBank>}, where);
    peaks.offer({"map palettes", palettes_used(metatiles), 4}, where);
    peaks.offer(
        {"far planes", map.far_planes.count, std::tuple_size_v<decltype(Scene::far_planes)>},
        where);
    for (const FarPlaneRecord& plane : map.far_planes.in(art.far_planes))
        peaks.offer({"far plane patterns", plane.patterns.count, max_plane_patterns}, where);
}

}  // namespace

std::vector<Budget> measure_budgets(const Game& game) {
    const LoadedProgram& program = game.program();
    const Art& art = game.cartridge().art();
    PeakUsage peaks;
    peaks.offer({"cartridge bytes", game.cartridge().image().size(), max_cartridge_bytes});
    peaks.offer({"RAM bytes", size_of(program.ram), ram_size});
    peaks.offer({"levels", game.rules().levels.size(), max_levels});
    peaks.offer({"sprite palettes", palettes_used(art.sprite_pieces), 4});
    for (usize index = 0; index < game.rules().levels.size(); ++index) {
        const LevelRecord& level = game.rules().levels[index];
        const std::string where = fmt::format("level {}", index + 1);
        measure_map(art, art.maps[level.map], where, peaks);
        for (const Budget& budget :
             value_or_throw(program, program.budgets(game.rules().map(level))))
            peaks.offer(budget, where);
    }
    for (usize index = 0; index < art.screens.size(); ++index)
        measure_map(art, art.screens[index], std::string(program.schema.screens[index]), peaks);
    return std::move(peaks).take();
}

}  // namespace sixty
