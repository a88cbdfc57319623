// GIF, MP4 and WebM files, made by the ffmpeg program.
#pragma once

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty {

class VideoWriter {
public:
    // Throws if the name is not that of one of the three.
    static bool has_sound(const Path& path);

    // `sound` is a finished WAV file, for a format that has sound.
    VideoWriter(const Path& path, const Path& sound);

    void add(const Picture& picture);
    // Only now does it replace any old file.
    void finish();

private:
    [[noreturn]] void fail(const ProcessResult& result) const;

    Path path_;
    ReplacementFile output_;
    int scale_;
    PipedProcess ffmpeg_;
};

}  // namespace sixty
