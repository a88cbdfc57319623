// Each command and its options. Results go to standard output, and messages to standard error.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sixty/tools/loader/shelf.hpp"
#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::cli {

enum class Status : u8 { fine, check_failed, bad_input };

// Prints each line of the message to standard error.
void tell(const std::string& message);
// The same, but any words of another program's come first, as that program wrote them.
void tell_error(const ErrorText& error);

// Passes on what the user should know before the movie plays on this game.
void introduce_movie(const Movie& movie, const Path& path, const Game& game,
                     const StartOptions& start);

void handle_signals(bool has_window);
// An Error if there is such a file.
void refuse_to_replace(const Path& path);

// What an output option writes.
struct FileKind {
    std::string_view extension;
    std::string_view signature;
};
inline constexpr FileKind cart_file{".cart", "SIXTYCRT"};
inline constexpr FileKind png_file{".png", "\x89PNG"};
inline constexpr FileKind wav_file{".wav", "RIFF"};
inline constexpr FileKind html_file{".html", "<!DOCTYPE html"};
inline constexpr FileKind xml_file{".xml", "<?xml"};
// An Error if a file of another kind is there, as when two arguments have been swapped.
void refuse_other_kind(const Path& output, FileKind kind);

struct PlayOptions {
    std::string cart;
    StartOptions start;
    std::string record;
    std::string movie;
    bool force = false;
    bool watch = false;
};
Status play(const PlayOptions& options, const Shelf& shelf);

struct ReplayOptions {
    std::string cart;
    std::string movie;
    StartOptions start;
    std::optional<usize> frames;
    std::vector<std::string> trace;
    std::string screenshot;
    std::string wav;
    std::string video;
    bool ignore_sync = false;
    bool json = false;
};
Status replay(const ReplayOptions& options, const Shelf& shelf);

struct TestOptions {
    std::string folder;
    bool update = false;
    std::string filter;
    int threads = 0;
    std::string report;
    std::string junit;
    // These make a new case.
    std::string movie;
    std::string cart;
    StartOptions start;
    std::vector<usize> frames;
};
Status test(const TestOptions& options, const Shelf& shelf);

struct SolveOptions {
    std::string cart;
    StartOptions start;
    int hold = 1;
    int threads = 0;
    double seconds = 60;
    usize memory_mib = 800;
    std::string movie;
    std::string map;
    bool force = false;
    bool json = false;
};
Status solve(const SolveOptions& options, const Shelf& shelf);

struct InfoOptions {
    std::string file;
    std::string track = "1";
    std::string wav;
    bool json = false;
};
Status info(const InfoOptions& options, const Shelf& shelf);

struct ConvertOptions {
    std::string input;
    std::string output;
    std::string resync;
    StartOptions start;
    bool force = false;
};
Status convert(const ConvertOptions& options, const Shelf& shelf);

struct RamOptions {
    std::string cart;
};
Status ram(const RamOptions& options, const Shelf& shelf);

struct NewOptions {
    std::string folder;
    std::string game;
};
Status start_game(const NewOptions& options, const Shelf& shelf);

struct LabOptions {
    std::string cart;
    std::string movie;
    StartOptions start;
};
Status open_lab(const LabOptions& options, const Shelf& shelf);

struct ExportOptions {
    std::string cart;
    std::string output;
};
Status export_web(const ExportOptions& options, const Shelf& shelf);

struct PackOptions {
    std::string folder;
    std::string output;
};
Status pack(const PackOptions& options, const Shelf& shelf);

}  // namespace sixty::cli
