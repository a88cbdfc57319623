#include "sixty/platform/host/save_owners.hpp"

#include "sixty/core/base/hash.hpp"
#include "sixty/core/base/strings.hpp"

namespace sixty {
namespace {

// An owner list is stored as the raw bytes of these records. Each member is a hash.
struct SaveOwner {
    u64 id = 0;        // Of `id` in cart.toml, or 0 if the cartridge has none.
    u64 location = 0;  // Of the path or address that the game was opened from.
    u64 rules = 0;     // The cartridge's rules hash, which covers its levels and tuning.
};

u64 hash_of_text(std::string_view text) {
    return hash_bytes(text_bytes(text));
}

// If both the game and an owner have ids, those decide. Otherwise a matching location (an edited
// game) or rules hash (a moved game) is enough.
bool is_same_game(View<SaveOwner> owners, const SaveOwner& game) {
    const auto first_with_id = std::find_if(owners.begin(), owners.end(),
                                            [](const SaveOwner& owner) { return owner.id != 0; });
    if (game.id != 0 && first_with_id != owners.end()) return first_with_id->id == game.id;
    return std::any_of(owners.begin(), owners.end(), [&](const SaveOwner& owner) {
        return owner.location == game.location || owner.rules == game.rules;
    });
}

}  // namespace

std::string save_name(const Cartridge& cartridge) {
    return std::string(cartridge.rules().header[0].program.text()) + '-' +
           hex_digits(hash_of_text(cartridge.title()) >> 32, 8);
}

std::optional<std::string> claim_save(std::string_view owners, const Cartridge& cartridge,
                                      std::string_view location) {
    std::vector<SaveOwner> list(owners.size() / sizeof(SaveOwner));
    owners.copy(reinterpret_cast<char*>(list.data()), list.size() * sizeof(SaveOwner));
    // The cartridge's `id` table has one entry or none.
    const View<Name> id = cartridge.art().id;
    const SaveOwner game{id.empty() ? 0 : hash_of_text(id[0].text()), hash_of_text(location),
                         cartridge.rules_hash()};
    if (!list.empty() && !is_same_game(list, game)) return std::nullopt;

    if (SaveOwner* const known = find_by(list, &SaveOwner::location, game.location)) {
        // An id is kept even if the cartridge has lost it, since it still tells other games apart.
        *known = {game.id != 0 ? game.id : known->id, game.location, game.rules};
    } else {
        list.push_back(game);
    }
    return std::string(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(SaveOwner));
}

}  // namespace sixty
