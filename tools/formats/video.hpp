// GIF, MP4 and WebM files, made by the ffmpeg program.
#pragma once

#include <sys/types.h>

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/tools/formats/files.hpp"

namespace sixty {

class VideoWriter {
public:
    // Throws if the name is not that of one of the three.
    static bool has_sound(const Path& path);

    // `sound` is a finished WAV file, for a format that has sound.
    VideoWriter(const Path& path, const Path& sound);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    void add(const Picture& picture);
    // Only now does it replace any old file.
    void finish();

private:
    // Returns whether it succeeded.
    bool wait_for_ffmpeg();
    [[noreturn]] void fail() const;

    Path path_;
    ReplacementFile output_;
    int scale_;
    File pipe_{nullptr, std::fclose};
    pid_t ffmpeg_ = 0;
};

}  // namespace sixty
