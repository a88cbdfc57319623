#include "sixty/tools/music/part.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace sixty::music {
namespace {

using famitracker::Cell;
using famitracker::Effect;
using famitracker::EnvelopeKind;

constexpr int highest_note = 95;
constexpr int note_of_440_hertz = 45;

}  // namespace

void Part::Lfo::set(Effect next) {
    effect = next;
    if (next.value == 0) phase = 0;
}

int Part::Lfo::advance(int steps_in_half_a_wave) {
    // The tracker's depth for each y, in timer units.
    static constexpr std::array depths = {1.0,  1.5,  2.5,  4.0,  5.0,  7.0,  10.0, 12.0,
                                          14.0, 17.0, 22.0, 30.0, 44.0, 64.0, 96.0, 128.0};
    phase = (phase + effect.x()) % 64;
    if (effect.value == 0) return 0;
    // The wave is shrunk slightly so that no result lands on an integer, where different math
    // libraries could truncate it differently.
    const double wave = std::sin(std::numbers::pi * phase / steps_in_half_a_wave) * (1 - 1e-9);
    return static_cast<int>(wave * depths[effect.y()]);
}

// The triangle takes the same periods as the pulses, and so sounds an octave lower.
int Part::period_of(int note) const {
    if (channel_ == Channel::noise) return note;
    const double hertz =
        440 * std::exp2((std::clamp(note, 0, highest_note) - note_of_440_hertz) / 12.0);
    return limited(static_cast<int>(std::lround(cpu_hertz / (16 * hertz) - 1)));
}

int Part::limited(int period) const {
    return channel_ == Channel::noise ? wrap(period, 16) : std::clamp<int>(period, 0, max_timer);
}

void Part::read(const Cell& cell) {
    if (delayed_ != nullptr) perform(*std::exchange(delayed_, nullptr));
    const auto delay = std::ranges::find(cell.effects, 'G', &Effect::letter);
    if (delay == cell.effects.end() || delay->value == 0) {
        perform(cell);
    } else {
        delayed_ = &cell;
        ticks_to_delayed_ = delay->value;
    }
}

void Part::perform(const Cell& cell) {
    const bool is_note = cell.action == Cell::Action::note;
    if (is_note) {
        ticks_to_cut_.reset();
        if (bend_ == Bend::to_note) bend_ = Bend::none;
    }
    for (const Effect effect : cell.effects) apply(effect);
    if (cell.volume) eighths_of_volume_ = *cell.volume * 8;

    const bool ends_note = cell.action == Cell::Action::cut || cell.action == Cell::Action::release;
    if (!ends_note && cell.instrument && *cell.instrument != instrument_) {
        instrument_ = *cell.instrument;
        load_envelopes();
    }
    if (is_note) start_note(cell.note);
    if (cell.action == Cell::Action::cut) cut();
    if (cell.action == Cell::Action::release) {
        for (EnvelopeCursor& cursor : envelopes_) cursor.release();
    }

    // Qxy and Rxy slide away from the row's own note, so they are applied after it starts.
    for (const Effect effect : cell.effects) {
        if (effect.letter != 'Q' && effect.letter != 'R') continue;
        note_ =
            std::clamp(note_ + (effect.letter == 'Q' ? effect.y() : -effect.y()), 0, highest_note);
        bend_ = Bend::to_note;
        bend_effect_ = {effect.letter, 2 * effect.x() + 1};
    }
}

void Part::apply(Effect effect) {
    static constexpr std::array bends = {Bend::arpeggio, Bend::up, Bend::down, Bend::portamento};
    switch (effect.letter) {
    case '0':
    case '1':
    case '2':
    case '3':
        bend_ = effect.value == 0 ? Bend::none : bends[effect.letter - '0'];
        bend_effect_ = effect;
        break;
    case '4': vibrato_.set(effect); break;
    case '7': tremolo_.set(effect); break;
    case 'A': volume_slide_ = effect.x() - effect.y(); break;
    case 'P': fine_pitch_ = 0x80 - effect.value; break;
    case 'S': ticks_to_cut_ = effect.value; break;
    case 'V': duty_ = default_duty_ = effect.value; break;
    default: break;
    }
}

void Part::start_note(int note) {
    note_ = note;
    if (bend_ != Bend::portamento || !sounding_) period_ = period_of(note);
    sounding_ = true;
    envelope_volume_ = max_volume;
    duty_ = default_duty_;
    load_envelopes();
    ++events_;
}

void Part::load_envelopes() {
    envelopes_ = {};
    in_fixed_arpeggio_ = false;
    const auto instrument = module_->instruments.find(instrument_);
    if (instrument == module_->instruments.end()) return;
    for (int kind = 0; kind < std::ssize(envelopes_); ++kind) {
        const auto found = module_->envelopes.find({kind, instrument->second[kind]});
        if (found != module_->envelopes.end()) envelopes_[kind] = EnvelopeCursor(found->second);
    }
}

void Part::cut() {
    sounding_ = false;
    ticks_to_cut_.reset();
    ++events_;
}

void Part::bend_pitch() {
    const int amount = bend_effect_.value;
    switch (bend_) {
    case Bend::none: break;
    case Bend::arpeggio:
        period_ =
            period_of(note_ + std::array{0, bend_effect_.x(), bend_effect_.y()}[arpeggio_step_]);
        // If y is 0, the arpeggio alternates between two notes instead of three.
        arpeggio_step_ = (arpeggio_step_ + 1) % (bend_effect_.y() == 0 ? 2 : 3);
        break;
    case Bend::up: period_ = limited(period_ - amount); break;
    case Bend::down: period_ = limited(period_ + amount); break;
    case Bend::portamento:
    case Bend::to_note: period_ += std::clamp(period_of(note_) - period_, -amount, amount); break;
    }
}

void Part::run_arpeggio_envelope() {
    enum Mode { absolute, fixed, relative };
    EnvelopeCursor& cursor = envelope(EnvelopeKind::arpeggio);
    const std::optional<int> value = cursor.next();
    if (!value) {
        if (std::exchange(in_fixed_arpeggio_, false)) period_ = period_of(note_);
    } else if (cursor.setting() == fixed) {
        in_fixed_arpeggio_ = true;
        period_ = period_of(*value);
    } else if (cursor.setting() == relative) {
        note_ = channel_ == Channel::noise ? limited(note_ + *value)
                                           : std::clamp(note_ + *value, 0, highest_note);
        period_ = period_of(note_);
    } else if (cursor.setting() == absolute) {
        period_ = period_of(note_ + *value);
    }
}

void Part::run_envelopes() {
    envelope_volume_ = std::clamp<int>(
        envelope(EnvelopeKind::volume).next().value_or(envelope_volume_), 0, max_volume);
    run_arpeggio_envelope();
    if (const auto step = envelope(EnvelopeKind::pitch).next()) {
        // Setting 1, from Dn-FamiTracker, counts from the note and not from the last step.
        const bool from_note = envelope(EnvelopeKind::pitch).setting() == 1;
        period_ = limited((from_note ? period_of(note_) : period_) + *step);
    }
    period_ = limited(period_ + 16 * envelope(EnvelopeKind::coarse_pitch).next().value_or(0));
    duty_ = envelope(EnvelopeKind::duty).next().value_or(duty_);
}

Voice Part::tick() {
    if (delayed_ != nullptr && ticks_to_delayed_-- == 0) perform(*std::exchange(delayed_, nullptr));
    if (ticks_to_cut_ && (*ticks_to_cut_)-- == 0) cut();
    eighths_of_volume_ = std::clamp(eighths_of_volume_ + volume_slide_, 0, 127);
    if (!sounding_) return {};

    bend_pitch();
    run_envelopes();
    const int period = limited(period_ - vibrato_.advance(32) + fine_pitch_);
    const int volume =
        envelope_volume_ * (eighths_of_volume_ / 8) / max_volume - tremolo_.advance(64) / 2;
    // Only a 0 in the envelope or the volume column is silence. Anything else rounds up to 1.
    if (envelope_volume_ == 0 || eighths_of_volume_ == 0) return {};

    Voice voice{static_cast<u16>(period), static_cast<u8>(std::max(volume, 1)),
                static_cast<u8>(duty_ & 3)};
    if (channel_ == Channel::triangle) voice = {voice.timer, max_volume, 0};
    // A higher noise note is a shorter period.
    if (channel_ == Channel::noise)
        voice = {static_cast<u16>(15 - period), voice.volume, static_cast<u8>(duty_ & 1)};
    return voice;
}

}  // namespace sixty::music
