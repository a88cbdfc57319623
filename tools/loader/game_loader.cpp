#include "sixty/tools/loader/game_loader.hpp"

#include "sixty/core/cartridge/image.hpp"
#include "sixty/platform/recompiler/recompiler.hpp"
#include "sixty/tools/formats/windows_game.hpp"
#include "sixty/tools/loader/editor_files.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/file_reader.hpp"
#include "sixty/tools/system/letter_case.hpp"

namespace sixty {
namespace {

std::vector<std::byte> read_cartridge_file(const Path& path) {
    std::vector<std::byte> image;
    FileReader(path, max_cartridge_bytes).append_rest(image);
    return image;
}

}  // namespace

Path bundled_folder() {
    const Path home = program_path().parent_path();
    return is_directory(home / "roms") ? home / "roms" : home.parent_path() / "share/sixty/roms";
}

GameLoader::GameLoader(Catalog catalog, Path bundled_folder, Warn warn, FileAccess access)
    : catalog_(std::move(catalog)),
      bundled_folder_(std::move(bundled_folder)),
      warn_(std::move(warn)),
      access_(access) {
    catalog_.use_recompiler(recompiler::recompile);
}

GameLoader GameLoader::without_warnings() const {
    GameLoader copy = *this;
    copy.warn_ = [](const std::string&) {};
    return copy;
}

GameLoader GameLoader::observed_by(ReadObserver observer) const {
    GameLoader copy = *this;
    copy.observer_ = [first = std::move(observer), second = observer_](const Path& path) {
        first(path);
        second(path);
    };
    return copy;
}

std::string GameLoader::location_of(const std::string& cart) const {
    if (is_bundled(cart)) return cart;
    return canonical(source_of(cart).empty() ? Path(cart) : source_of(cart));
}

std::vector<std::string> GameLoader::bundled_names() const {
    std::vector<std::string> names;
    for (const KnownProgram& known : catalog_.programs()) {
        const std::string name(known.name);
        if (std::ranges::count(names, name) == 0 && exists(bundled_folder_ / (name + ".cart")))
            names.push_back(name);
    }
    return names;
}

bool GameLoader::is_bundled(const std::string& cart) const {
    return std::ranges::count(bundled_names(), cart) > 0;
}

Path GameLoader::bundled_source(const std::string& name) const {
    std::vector<std::string> names = bundled_names();
    std::erase_if(names,
                  [&](const std::string& other) { return !is_directory(bundled_folder_ / other); });
    return bundled_folder_ / names[find_name(name, names, "bundled game", "--from")];
}

Path GameLoader::source_of(const std::string& cart) const {
    Path path = is_bundled(cart) ? bundled_folder_ / cart : Path(cart);
    if (path.filename() == "cart.toml") path.replace_filename(".");
    return is_directory(path) ? path : Path();
}

// Reads a bundled cartridge and swaps in this executable's image of its program, so that the two
// agree even if only the executable was rebuilt.
std::vector<std::byte> GameLoader::read_bundled(const Path& file) const {
    std::vector<std::byte> image = read_cartridge_file(file);
    // The program is the last section. If it is already right, opening the image here is wasted.
    const auto is_carried = [&](const KnownProgram& known) {
        return known.built_in != nullptr && !known.image.empty() &&
               as_text(image).ends_with(as_text(known.image));
    };
    if (std::ranges::any_of(catalog_.programs(), is_carried)) return image;
    const auto opened = Cartridge::open(image);
    const auto* const cartridge = std::get_if<Cartridge>(&opened);
    if (cartridge == nullptr) return image;
    const RulesHeader& header = cartridge->rules().header[0];
    const KnownProgram* const known = catalog_.find_to_pack(header.program.text(), header.revision);
    if (known == nullptr || as_text(known->image) == as_text(cartridge->sections().program))
        return image;
    return with_program(*cartridge, known->image);
}

Game GameLoader::open(const std::string& cart, const Path& base) const {
    const Path path = is_bundled(cart) ? bundled_folder_ / (cart + ".cart") : base / cart;
    if (is_bundled(cart) && exists(base / cart / "cart.toml") &&
        weakly_canonical(base / cart) != weakly_canonical(bundled_file(cart)))
        warn_(fmt::format("{0}: is the bundled game. For the folder of that name, write ./{0}",
                          cart));
    if (!exists(path)) {
        if (const auto advice = explain_wrong_case(path)) throw Error(path, "{}", *advice);
        throw Error(path, "is not a bundled game, a .cart file or a source folder. {}",
                    suggest(cart, bundled_names()));
    }

    if (const std::string kind = extension_of(path); kind == ".fm2" || kind == ".bk2")
        throw Error(path, "is a movie, where a game should be. Name the game first");
    if (!is_directory(path)) observer_(path);
    std::vector<std::byte> image;
    if (is_directory(path) || path.filename() == "cart.toml") {
        image = pack_folder(path);
    } else if (is_bundled(cart)) {
        image = read_bundled(path);
    } else if (extension_of(path) == ".exe") {
        image = to_bytes(
            attached_cartridge(read_file(path, max_source_bytes + max_cartridge_bytes), path));
    } else {
        image = read_cartridge_file(path);
    }
    auto loaded = Game::load(std::move(image), catalog_);
    if (const auto* fault = std::get_if<CartridgeFault>(&loaded))
        throw Error(path, "{}", explain(*fault));
    return std::get<Game>(std::move(loaded));
}

std::optional<Game> GameLoader::other_release(const std::string& cart, const Game& game,
                                              std::optional<u64> rules_hash) const {
    if (!rules_hash || rules_hash == game.cartridge().rules_hash() || !is_bundled(cart))
        return std::nullopt;
    const Path released =
        bundled_folder_ / "released" / fmt::format("{}-{:016x}.cart", cart, *rules_hash);
    if (!exists(released)) return std::nullopt;
    return open(released);
}

Game GameLoader::open_for(const std::string& cart, std::optional<u64> rules_hash,
                          const Path& base) const {
    const Game game = open(cart, base);
    return other_release(cart, game, rules_hash).value_or(game);
}

std::vector<Game> GameLoader::open_bundled() const {
    std::vector<Game> games;
    for (const std::string& name : bundled_names()) games.push_back(open(name));
    if (games.empty())
        throw Error(bundled_folder_, "holds no bundled games. Build them, or name a cartridge");
    return games;
}

std::vector<std::byte> GameLoader::pack_folder(const Path& folder) const {
    const Path root = folder.filename() == "cart.toml" ? folder.parent_path() : folder;
    Packed packed = pack({root, access_, observer_}, catalog_);
    for (const std::string& warning : packed.warnings) warn_(warning);
    try {
        update_tiled_classes(root, packed.program->schema);
    } catch (const std::runtime_error& error) {
        // The packer reads the same files, and may have reported this already.
        const auto says_it = [&](const std::string& text) {
            return text.starts_with(error.what());
        };
        if (std::ranges::none_of(packed.warnings, says_it))
            warn_(fmt::format("{}. Until then, Tiled's classes do not follow the rules",
                              error.what()));
    }
    return std::move(packed.image);
}

}  // namespace sixty
