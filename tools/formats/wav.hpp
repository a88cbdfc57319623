// WAV files of the console's own samples: 48 kHz, 16 bits, mono.
#pragma once

#include <vector>

#include "sixty/core/audio/voice.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

class WavWriter {
public:
    // The length goes in the header, so it must be known.
    WavWriter(const Path& path, usize frames);

    void add(const Samples& samples) { file_.append(as_text(std::as_bytes(std::span(samples)))); }
    const Path& working_path() const { return file_.working_path(); }
    void finish() { file_.finish(); }

private:
    ReplacementFile file_;
};

void write_wav(const Path& path, const std::vector<Samples>& frames);
// Reads only what `write_wav` writes.
std::vector<Samples> read_wav(const Path& path);

}  // namespace sixty
