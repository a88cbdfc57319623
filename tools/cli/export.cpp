#include <nlohmann/json.hpp>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/platform/host/save_owners.hpp"
#include "sixty/platform/web/page.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/compiler/toolchain.hpp"
#include "sixty/tools/formats/base85.hpp"
#include "sixty/tools/formats/deflate.hpp"
#include "sixty/tools/formats/markup_text.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/formats/windows_game.hpp"
#include "sixty/tools/formats/zip.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::cli {
namespace {

// An export must not depend on built-in programs, so if the cartridge only names its program, this
// embeds the program's compiled image in it.
std::vector<std::byte> self_contained_image(const Game& game, const Catalog& catalog) {
    const Cartridge& cartridge = game.cartridge();
    std::span<const std::byte> program = cartridge.sections().program;
    if (program.empty()) program = catalog.find_for(cartridge)->image;
    if (program.empty()) {
        throw Error(
            std::string(game.program().name),
            "exists only as built-in code, and an export needs it compiled for the console's "
            "CPU. Mend any warning that the build gave, and build again. That needs a compiler. {}",
            compiler::install_advice);
    }
    return with_program(cartridge, program);
}

// Builds the JSON that is embedded in the page. page/types.d.ts describes its fields.
std::string format_facts(const Game& game, const Catalog& catalog) {
    const nlohmann::json facts = {
        {"title", markup_text(std::string(game.cartridge().title()))},
        {"runtime", encode_base85(zlib_compress(web::runtime()))},
        {"cartridge", encode_base85(zlib_compress(as_text(self_contained_image(game, catalog))))},
        {"batteryBytes", game.program().battery.size},
        {"saveName", "sixty/" + save_name(game.cartridge())},
        {"mostMovieBytes", max_movie_bytes}};
    // Every "<" is escaped so that no value can close the enclosing script element.
    return replace_all(facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "<",
                       "\\u003c");
}

// Returns the text of the page.
std::string make_page(const ExportOptions& options, const GameLoader& loader) {
    if (web::runtime().empty()) {
        throw Error(options.output,
                    "cannot be made, because this Sixty was built without the page's runtime. "
                    "On Debian, run `apt-get install clang lld wasi-libc libc++-14-dev-wasm32 "
                    "libc++abi-14-dev-wasm32 libclang-rt-14-dev-wasm32`, then configure and build "
                    "again. In Sixty's own source, `tools/dev export ...` does all that");
    }
    const Game game = loader.open(options.cart);
    const std::string title = replace_all(
        replace_all(markup_text(std::string(game.cartridge().title())), "&", "&amp;"), "<", "&lt;");

    // {{facts}} is filled first, so that a title containing that text is not taken for the
    // placeholder.
    std::string page(web::page_template());
    const auto fill = [&](std::string_view blank, const std::string& text) {
        page.replace(page.find(blank), blank.size(), text);
    };
    fill("{{facts}}", format_facts(game, loader.catalog()));
    fill("{{title}}", title);
    return page;
}

// Sixty for Windows is built, or unzipped, in the folder `windows` beside the bundled games'
// folder.
Path find_runtime(const ExportOptions& options) {
    if (!options.runtime.empty()) return options.runtime;
    if (on_windows) return program_path();
    const Path folder = bundled_folder().parent_path() / "windows";
    for (const char* const name : {"sixty.exe", "sixty-" SIXTY_VERSION "-windows/sixty.exe"}) {
        if (exists(folder / name)) return folder / name;
    }
    throw Error(options.output,
                "cannot be made without Sixty for Windows. Unzip that in {}, or name its sixty.exe "
                "with --runtime. In Sixty's own source, `tools/dev export windows ...` builds it",
                folder.string());
}

// Returns the bytes of the zip.
std::string make_windows_zip(const ExportOptions& options, const Context& context) {
    const Path runtime_file = find_runtime(options);
    const Path licences = runtime_file.parent_path() / "LICENSES.txt";
    for (const Path& file : {runtime_file, licences}) context.files.add_input(file);
    const std::string runtime = read_file(runtime_file);
    // This is part of tools/windows/sixty.manifest. Another release might not read the cartridge.
    if (runtime.find("name=\"Sixty\" version=\"" SIXTY_VERSION ".") == std::string::npos) {
        throw Error(runtime_file,
                    "is not the sixty.exe of release " SIXTY_VERSION ". Name that with --runtime");
    }
    if (!exists(licences)) {
        throw Error(licences,
                    "is missing, and every game must carry it. Unzip Sixty for Windows again");
    }
    const Game game = context.loader.open(options.cart);
    const std::vector<std::byte> cartridge = self_contained_image(game, context.loader.catalog());
    return zip({{windows_file_name(game.cartridge().title()) + ".exe",
                 attach_cartridge(runtime, as_text(cartridge), runtime_file)},
                {"LICENSES.txt", read_file(licences)}});
}

}  // namespace

Status export_game(const ExportOptions& options, const Context& context) {
    const bool is_page = options.target == "web";
    if (is_page && !options.runtime.empty())
        throw Error("--runtime", "is only for `export windows`. Leave it out");
    if (!is_page && extension_of(options.output) == ".exe")
        throw Error(options.output, "would be a zip that holds the program. End the name in .zip");
    claim_output(context.files, options.output, is_page ? html_file : zip_archive);
    const std::string made =
        is_page ? make_page(options, context.loader) : make_windows_zip(options, context);
    write_file(options.output, made);
    fmt::print("Wrote {}, {} kB\n", printable(options.output), (made.size() + 999) / 1000);
    return Status::fine;
}

}  // namespace sixty::cli
