#include <nlohmann/json.hpp>

#include "sixty/platform/web/page.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/base64.hpp"
#include "sixty/tools/formats/deflate.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/formats/text.hpp"
#include "sixty/tools/loader/battery_keeper.hpp"

namespace sixty::cli {
namespace {

std::string read_runtime(const Game& game, const Shelf& shelf) {
    const Path file = shelf.bundled_file(fmt::format("{}.wasm", game.program().name));
    if (!exists(file)) {
        throw Error(file,
                    "was not built, and a page needs it. Check that sixty_add_game has the "
                    "program's own name. Install emscripten and xxHash (on Debian, "
                    "`apt-get install emscripten libxxhash-dev`), then configure and build again. "
                    "In Sixty's own "
                    "source, `tools/dev export ...` does all that");
    }
    return read_file(file);
}

std::string with_each_replaced(std::string_view text, char letter, std::string_view replacement) {
    std::string replaced;
    for (const char& own : text)
        replaced += own == letter ? replacement : std::string_view(&own, 1);
    return replaced;
}

// page/types.d.ts describes them.
std::string format_facts(const Game& game, const std::string& runtime) {
    const nlohmann::json facts = {
        {"title", printable(std::string(game.cartridge().title()))},
        {"runtime", encode_base64(deflate_text(runtime))},
        {"cartridge", encode_base64(deflate_text(as_text(game.cartridge().image())))},
        {"rulesHash", fmt::format("{:016x}", game.cartridge().rules_hash())},
        {"levels", game.rules().levels.size()},
        {"jumps", names_of(game.rules().jumps)},
        {"batteryBytes", game.program().battery.size},
        {"saveName", save_file(game, "sixty", ".sav").string()},
        {"movieHeader", format_fm2(blank_movie(game, {}))},
        {"mostMovieBytes", max_movie_bytes}};
    // With no "<", nothing in them can end the script element.
    return with_each_replaced(facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                              '<', "\\u003c");
}

}  // namespace

Status export_web(const ExportOptions& options, const Shelf& shelf) {
    refuse_other_kind(options.output, html_file);
    const Game game = shelf.open(options.cart);
    const std::string title = with_each_replaced(
        with_each_replaced(printable(std::string(game.cartridge().title())), '&', "&amp;"), '<',
        "&lt;");

    // The later blank first, so that a title cannot be taken for it.
    std::string page(web::page_template());
    const auto fill = [&](std::string_view blank, const std::string& text) {
        page.replace(page.find(blank), blank.size(), text);
    };
    fill("{{facts}}", format_facts(game, read_runtime(game, shelf)));
    fill("{{title}}", title);
    write_file(options.output, page);
    fmt::print("Wrote {}, {} kB\n", printable(options.output), (page.size() + 999) / 1000);
    return Status::fine;
}

}  // namespace sixty::cli
