#include "sixty/tools/formats/video.hpp"

#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/text.hpp"

namespace sixty {
namespace {

struct VideoFormat {
    std::string_view extension;
    bool has_sound;
    int own_scale;  // Done here, since ffmpeg's scaler would lose a GIF's exact palette.
    std::string_view arguments;
};

// An even scale keeps each pixel's colour whole when it is stored at half resolution. A GIF's
// delays are in hundredths of a second, and viewers slow down any under two, so it gets every other
// frame.
constexpr std::array video_formats = {
    VideoFormat{".gif", false, 2, "-vf framestep=2 -pix_fmt pal8 -f gif"},
    VideoFormat{
        ".mp4", true, 1,
        "-c:v libx264 -preset veryfast -crf 16 -c:a aac -b:a 160k -movflags +faststart -f mp4"},
    VideoFormat{".webm", true, 1,
                "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 20 -b:v 0 -c:a "
                "libopus -f webm"},
};
constexpr std::string_view enlarge =
    "-vf format=rgb24,scale=iw*4:ih*4:flags=neighbor:out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

const VideoFormat& video_format_of(const Path& path) {
    const auto* const found =
        std::ranges::find(video_formats, extension_of(path), &VideoFormat::extension);
    if (found == video_formats.end())
        throw Error(
            path, "is not a kind of video that Sixty writes. End the name in .gif, .mp4 or .webm");
    return *found;
}

std::vector<std::string> ffmpeg_arguments(const VideoFormat& format, const Path& sound,
                                          const Path& output) {
    std::vector<std::string> arguments;
    const auto add_words = [&](std::string_view words) {
        while (!words.empty()) arguments.emplace_back(take_word(words));
    };
    // The prefix keeps any name from being taken for an option or a URL.
    const auto add_file = [&](const Path& path) { arguments.push_back("file:" + path.string()); };
    add_words(
        fmt::format("ffmpeg -nostdin -loglevel error -y -f rawvideo -pix_fmt pal8 -framerate 60 "
                    "-video_size {}x{} -i pipe:0",
                    screen_width * format.own_scale, screen_height * format.own_scale));
    if (format.has_sound) {
        add_words("-f wav -i");
        add_file(sound);
        add_words(enlarge);
    }
    add_words(format.arguments);
    add_file(output);
    return arguments;
}

}  // namespace

bool VideoWriter::has_sound(const Path& path) {
    return video_format_of(path).has_sound;
}

VideoWriter::VideoWriter(const Path& path, const Path& sound)
    : path_(path), output_(path), scale_(video_format_of(path).own_scale) {
    std::vector<std::string> arguments =
        ffmpeg_arguments(video_format_of(path), sound, output_.working_path());
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& argument) { return argument.data(); });

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail();
    pipe_.reset(fdopen(ends[1], "wb"));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    const int refusal =
        posix_spawnp(&ffmpeg_, "ffmpeg", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (refusal != 0)
        throw Error(path,
                    "needs the ffmpeg program, which cannot be run. Install it; on Debian, "
                    "`apt-get install ffmpeg`");
}

VideoWriter::~VideoWriter() {
    wait_for_ffmpeg();
}

bool VideoWriter::wait_for_ffmpeg() {
    pipe_.reset();
    int status = -1;
    if (ffmpeg_ != 0) waitpid(std::exchange(ffmpeg_, 0), &status, 0);
    return status == 0;
}

void VideoWriter::fail() const {
    throw Error(
        path_, "ffmpeg could not make it. See its message above, and check that the disk has room");
}

// ffmpeg's GIF encoder loses a colour whose RGB stands earlier in the palette too.
constexpr auto first_alike = [] {
    std::array<char, colour_count> first{};
    for (usize colour = 0; colour < first.size(); ++colour)
        first[colour] = static_cast<char>(std::ranges::find(colour_rgb, colour_rgb[colour]) -
                                          colour_rgb.begin());
    return first;
}();

// A raw frame in ffmpeg's "pal8" is the pixels and then 256 ARGB colours.
void VideoWriter::add(const Picture& picture) {
    std::string frame;
    for (const PictureLine& line : picture) {
        std::string wide;
        for (const Colour colour : line) wide.append(scale_, first_alike[colour]);
        for (int copy = 0; copy < scale_; ++copy) frame += wide;
    }
    std::array<u32, 256> palette{};
    palette.fill(0xFF000000);
    std::ranges::transform(colour_rgb, palette.begin(), [](u32 rgb) { return rgb | 0xFF000000; });
    frame += as_text(std::as_bytes(std::span(palette)));
    if (std::fwrite(frame.data(), 1, frame.size(), pipe_.get()) != frame.size()) fail();
}

void VideoWriter::finish() {
    if (!wait_for_ffmpeg()) fail();
    output_.finish();
}

}  // namespace sixty
