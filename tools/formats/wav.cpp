#include "sixty/tools/formats/wav.hpp"

#include <algorithm>

#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

// The limit is twelve hours, which is about as much as WAV's 32-bit sizes allow.
constexpr usize max_frames = usize{12} * 60 * 60 * sample_rate / samples_per_frame;

struct Header {
    using Tag = std::array<char, 4>;

    Tag riff{'R', 'I', 'F', 'F'};
    u32 riff_bytes = 0;
    Tag wave{'W', 'A', 'V', 'E'};
    Tag format{'f', 'm', 't', ' '};
    u32 format_bytes = 16;
    u16 encoding = 1;
    u16 channels = 1;
    u32 rate = sample_rate;
    u32 bytes_a_second = sample_rate * sizeof(i16);
    u16 bytes_a_sample = sizeof(i16);
    u16 bits_a_sample = 16;
    Tag data{'d', 'a', 't', 'a'};
    u32 data_bytes = 0;
};

std::string header_for(usize frames) {
    Header header;
    header.data_bytes = static_cast<u32>(frames * sizeof(Samples));
    header.riff_bytes =
        static_cast<u32>(header.data_bytes + sizeof header - offsetof(Header, wave));
    return std::string(as_text(std::as_bytes(std::span(&header, 1))));
}

}  // namespace

WavWriter::WavWriter(const Path& path, usize frames) : file_(path) {
    if (frames > max_frames)
        throw Error(path, "would be longer than a WAV file's 12 hours. Render less");
    file_.append(header_for(frames));
}

std::string encode_wav(std::span<const Samples> frames) {
    return header_for(frames.size()).append(as_text(std::as_bytes(frames)));
}

void write_wav(const Path& path, const std::vector<Samples>& frames) {
    WavWriter writer(path, frames.size());
    for (const Samples& samples : frames) writer.add(samples);
    writer.finish();
}

std::vector<Samples> read_wav(const Path& path) {
    const std::string contents = read_file(path);
    std::vector<Samples> frames(contents.size() / sizeof(Samples));
    if (contents.size() % sizeof(Samples) != sizeof(Header) ||
        !contents.starts_with(header_for(frames.size()))) {
        throw Error(path, "is not a WAV file as Sixty writes them. Make it again with Sixty");
    }
    std::ranges::copy(std::as_bytes(std::span(contents)).subspan(sizeof(Header)),
                      std::as_writable_bytes(std::span(frames)).begin());
    return frames;
}

}  // namespace sixty
