// Writes GIF, MP4 and WebM files by piping frames to ffmpeg, which must be installed.
#pragma once

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty {

class VideoWriter {
public:
    // Returns whether the format has audio. Throws unless the extension is .gif, .mp4 or .webm.
    static bool has_sound(const Path& path);

    // `sound` is a finished WAV file, for a format that has sound.
    VideoWriter(const Path& path, const Path& sound);

    void add(const Picture& picture);
    // Waits for ffmpeg to finish. Any existing file is replaced only at this point.
    void finish();

private:
    [[noreturn]] void fail(const ProcessResult& result) const;

    Path path_;
    ReplacementFile output_;
    int scale_;
    PipedProcess ffmpeg_;
};

}  // namespace sixty
