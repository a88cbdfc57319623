#include "sixty/core/audio/sequencer.hpp"

#include <algorithm>

namespace sixty {
namespace {

Cue cue_of(View<Cue> cues, u32 number) {
    return number >= 1 && number <= cues.size() ? cues[number - 1] : Cue{};
}

TrackRecord track_of(const Score& score, Cue cue) {
    return cue.track == 0 ? TrackRecord{} : score.tracks[cue.track - 1];
}

}  // namespace

Voice voice_at(const Score& score, const TrackRecord& track, usize channel, u32 time) {
    if (time >= track.frames) {
        if (track.loop_frames == 0) return {};
        time = track.frames - track.loop_frames + (time - track.frames) % track.loop_frames;
    }
    const View<Phrase> phrases = track.phrases[channel].in(score.phrases);
    const auto later = std::partition_point(
        phrases.begin(), phrases.end(), [&](const Phrase& phrase) { return phrase.start <= time; });
    if (later == phrases.begin()) return {};
    const Phrase& phrase = *std::prev(later);
    return pick(phrase.voices.in(score.voices), time - phrase.start);
}

Voices Sequencer::run_frame(const Score& score, const SoundRequests& requests, u32 frame) {
    const TrackRecord song = requests.song_paused != 0
                                 ? TrackRecord{}
                                 : track_of(score, cue_of(score.songs, requests.song));
    Voices voices;
    for (usize channel = 0; channel < channel_count; ++channel) {
        const auto cue = [&](const EffectPlayback& playback) {
            return cue_of(score.effects, playback.effect);
        };
        const auto sounds = [&](const EffectPlayback& playback) {
            return playback.frames < track_of(score, cue(playback)).sounding_frames[channel];
        };

        EffectPlayback& current = effects_playing[channel];
        if (!sounds(current)) current = {};
        for (const u8 effect : requests.effects) {
            const EffectPlayback rival{effect, 0};
            if (sounds(rival) && cue(rival).priority >= cue(current).priority) current = rival;
        }
        voices[channel] =
            current.effect != 0
                ? voice_at(score, track_of(score, cue(current)), channel, current.frames++)
                : voice_at(score, song, channel, frame - requests.song_start);
    }
    return voices;
}

}  // namespace sixty
