// A Part plays one channel of a tracker module: it reads cells, and produces a Voice on each tick.
// It ignores effects that are not in `effect_letters`.
#pragma once

#include <string_view>

#include "sixty/core/audio/voice.hpp"
#include "sixty/tools/music/envelope_cursor.hpp"

namespace sixty::music {

class Part {
public:
    // The effects that `read` acts on.
    static constexpr std::string_view effect_letters = "012347AGPQRSV";

    Part(const famitracker::Module& module, Channel channel)
        : module_(&module), channel_(channel) {}

    // The cell must outlive the part.
    void read(const famitracker::Cell& cell);
    Voice tick();
    // Returns how many notes have been started or cut. Each such event begins a new phrase.
    int events() const { return events_; }

private:
    // These pitch effects are mutually exclusive: setting one cancels the previous one.
    enum class Bend : u8 { none, arpeggio, up, down, portamento, to_note };

    // A low-frequency oscillator, used for vibrato and tremolo.
    struct Lfo {
        famitracker::Effect effect;
        int phase = 0;

        void set(famitracker::Effect next);
        int advance(int steps_in_half_a_wave);
    };

    void perform(const famitracker::Cell& cell);
    void apply(famitracker::Effect effect);
    void start_note(int note);
    void load_envelopes();
    void cut();
    void bend_pitch();
    void run_envelopes();
    void run_arpeggio_envelope();
    int period_of(int note) const;
    int limited(int period) const;
    EnvelopeCursor& envelope(famitracker::EnvelopeKind kind) { return envelopes_[index_of(kind)]; }

    const famitracker::Module* module_;
    Channel channel_;
    int events_ = 0;

    const famitracker::Cell* delayed_ = nullptr;
    int ticks_to_delayed_ = 0;
    std::optional<int> ticks_to_cut_;

    bool sounding_ = false;
    int instrument_ = 0;
    std::array<EnvelopeCursor, famitracker::envelope_kinds> envelopes_;
    bool in_fixed_arpeggio_ = false;

    int note_ = 0;
    int period_ = 0;
    int fine_pitch_ = 0;
    Bend bend_ = Bend::none;
    famitracker::Effect bend_effect_;
    int arpeggio_step_ = 0;
    Lfo vibrato_;

    int eighths_of_volume_ = 127;
    int volume_slide_ = 0;
    int envelope_volume_ = max_volume;
    Lfo tremolo_;

    int default_duty_ = 0;
    int duty_ = 0;
};

}  // namespace sixty::music
