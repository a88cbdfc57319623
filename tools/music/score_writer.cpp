#include "sixty/tools/music/score_writer.hpp"

namespace sixty::music {

u16 ScoreWriter::add(const Performance& performance, Repeat repeat) {
    View<Performance::Frame> frames = performance.frames;
    const auto first_pass = frames.first(performance.first_pass_frames);
    const usize loop = repeat == Repeat::never ? 0 : performance.loop_frames();
    // The second pass usually sounds the same as the first, and is then not stored.
    if (loop <= first_pass.size() &&
        std::ranges::equal(first_pass.last(loop), frames.last(loop), {},
                           &Performance::Frame::voices, &Performance::Frame::voices)) {
        frames = first_pass;
    }

    TrackRecord track{.frames = static_cast<u32>(frames.size()),
                      .loop_frames = static_cast<u32>(loop)};
    for (usize channel = 0; channel < channel_count; ++channel) {
        std::vector<Phrase> phrases;
        for (u32 time = 0; time < frames.size();) {
            const u32 start = time;
            std::vector<Voice> voices;
            for (; time < frames.size() &&
                   frames[time].events[channel] == frames[start].events[channel];
                 ++time) {
                voices.push_back(frames[time].voices[channel]);
                if (voices.back().volume != 0) track.sounding_frames[channel] = time + 1;
            }
            phrases.push_back({start, store_voices(std::move(voices))});
        }
        track.phrases[channel] = append(tables_->phrases, phrases);
    }
    tables_->tracks.push_back(track);
    return static_cast<u16>(tables_->tracks.size());
}

TableRange ScoreWriter::store_voices(std::vector<Voice> voices) {
    while (voices.size() > 1 && voices.back() == voices[voices.size() - 2]) voices.pop_back();
    const auto [entry, is_new] = stored_.try_emplace(std::move(voices));
    if (is_new) entry->second = append(tables_->voices, entry->first);
    return entry->second;
}

}  // namespace sixty::music
