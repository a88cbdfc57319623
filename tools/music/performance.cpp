#include "sixty/tools/music/performance.hpp"

#include <set>

#include "sixty/core/console/ram.hpp"
#include "sixty/tools/music/part.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::music {
namespace {

using famitracker::Cell;
using famitracker::Effect;

constexpr int default_speed = 6;
// These effects act on the whole song, by jumping, stopping or setting the speed.
constexpr std::string_view song_effect_letters = "BCDF";

std::string channel_name(usize channel) {
    constexpr std::array names = {"pulse 1", "pulse 2", "triangle", "noise", "DPCM"};
    return channel < names.size() ? names[channel]
                                  : fmt::format("expansion {}", channel - names.size() + 1);
}

// Steps through a track's orders and rows at its tempo, and passes each cell to its channel's Part.
class PatternPlayer {
public:
    PatternPlayer(const famitracker::Module& module, usize track)
        : module_(module),
          track_(module.tracks[track]),
          place_(fmt::format("{}: track {} \"{}\"", module.file.string(), track + 1, track_.name)),
          speed_(track_.uses_groove || track_.speed == 0 ? default_speed : track_.speed),
          tempo_(track_.tempo) {
        for (usize channel = 0; channel < channel_count; ++channel)
            parts_.emplace_back(module, static_cast<Channel>(channel));
        if (track_.uses_groove) {
            result_.warnings.push_back(place_ +
                                       ": grooves are not supported, so it plays at speed 6");
        }
    }

    Performance perform() && {
        Performance::Frame frame;
        for (i64 ticks = 0;; result_.frames.push_back(frame)) {
            // The limit applies to each pass separately, because the second may have a slower
            // tempo.
            if (result_.frames.size() - result_.first_pass_frames >
                max_track_minutes * 60 * frames_per_second) {
                throw Error(place_, "is longer than the limit of {} minutes. Shorten it",
                            max_track_minutes);
            }
            // A module whose tick rate is not 60 Hz may have no tick in a frame, or several.
            for (; ticks * frames_per_second <= std::ssize(result_.frames) * module_.ticks_a_second;
                 ++ticks) {
                if (!read_rows_due(ticks)) return std::move(result_);
                for (usize channel = 0; channel < channel_count; ++channel) {
                    frame.voices[channel] = parts_[channel].tick();
                    frame.events[channel] = parts_[channel].events();
                }
            }
        }
    }

private:
    using Position = std::pair<usize, int>;  // Order and row.

    // Row times are fixed point, with this value as one tick, so that any tempo is right on
    // average.
    static constexpr i64 tick = 1 << 20;

    // Returns false at the end of the performance.
    bool read_rows_due(i64 ticks) {
        if (next_row_time_ > ticks * tick) return true;
        if (halted_ || !visited_.insert(position_).second) {
            if (!repeating_) result_.first_pass_frames = result_.frames.size();
            if (halted_ || repeating_) return false;
            repeating_ = true;
            visited_ = {position_};
        }
        read_row();
        // With a tempo of 0, which Dn-FamiTracker allows, the speed is the number of ticks in a
        // row.
        const i64 length =
            tempo_ == 0 ? speed_ * tick : speed_ * tick * module_.ticks_a_second * 5 / (2 * tempo_);
        next_row_time_ += std::max(length, tick);
        return true;
    }

    void read_row() {
        const auto [order, row] = position_;
        const usize next_order = (order + 1) % track_.orders.size();
        Position next = row + 1 < track_.rows ? Position{order, row + 1} : Position{next_order, 0};
        std::optional<usize> jump;
        for (usize channel = 0; channel < track_.orders[order].size(); ++channel) {
            const Cell& cell = track_.cell(order, row, channel);
            check(cell, channel);
            if (channel < channel_count) {
                parts_[channel].read(cell);
                if (!repeating_ && cell.action == Cell::Action::note) ++result_.notes[channel];
            }
            for (const Effect effect : cell.effects) {
                if (effect.letter == 'B')
                    jump = std::min<usize>(effect.value, track_.orders.size() - 1);
                if (effect.letter == 'C') halted_ = true;
                if (effect.letter == 'D')
                    next = {next_order, std::min(effect.value, track_.rows - 1)};
                if (effect.letter == 'F') set_pace(effect.value);
            }
        }
        position_ = jump ? Position{*jump, 0} : next;
    }

    void set_pace(int value) {
        (value >= module_.lowest_tempo && tempo_ != 0 ? tempo_ : speed_) = std::max(value, 1);
    }

    void check(const Cell& cell, usize channel) {
        if (channel >= channel_count) {
            if (cell.action == Cell::Action::note)
                warn(channel, "the console has no such channel, so its notes are left out");
            return;
        }
        if (cell.action == Cell::Action::echo)
            warn(channel, "echo notes are not supported, and are left out");
        if (cell.instrument && cell.action == Cell::Action::note)
            check_instrument(*cell.instrument, channel);
        for (const Effect effect : cell.effects) {
            if (Part::effect_letters.find(effect.letter) == std::string_view::npos &&
                song_effect_letters.find(effect.letter) == std::string_view::npos) {
                warn(channel,
                     fmt::format("effect {}xx is not supported, and is ignored", effect.letter));
            }
        }
    }

    void check_instrument(int number, usize channel) {
        constexpr int arpeggio = index_of(famitracker::EnvelopeKind::arpeggio);
        constexpr int scheme = 3;
        const auto instrument = module_.instruments.find(number);
        if (instrument == module_.instruments.end()) {
            warn(channel,
                 fmt::format("instrument {:02X} is not a 2A03 one, so it plays with no envelopes",
                             number));
            return;
        }
        const auto envelope = module_.envelopes.find({arpeggio, instrument->second[arpeggio]});
        if (envelope != module_.envelopes.end() && envelope->second.setting >= scheme) {
            warn(channel,
                 fmt::format(
                     "the arpeggio scheme of instrument {:02X} is not supported, and is ignored",
                     number));
        }
    }

    // Warns once for each channel and cause, naming the first row where it occurs.
    void warn(usize channel, const std::string& cause) {
        if (!warned_.emplace(channel, cause).second) return;
        result_.warnings.push_back(fmt::format("{}, order {:02X}, row {:02X}, channel {}: {}",
                                               place_, position_.first, position_.second,
                                               channel_name(channel), cause));
    }

    const famitracker::Module& module_;
    const famitracker::Track& track_;
    std::string place_;
    std::vector<Part> parts_;
    Performance result_;
    std::set<Position> visited_;
    std::set<std::pair<usize, std::string>> warned_;
    Position position_{0, 0};
    i64 next_row_time_ = 0;
    i64 speed_;
    i64 tempo_;
    bool halted_ = false;
    bool repeating_ = false;
};

}  // namespace

Performance perform(const famitracker::Module& module, usize track) {
    return PatternPlayer(module, track).perform();
}

usize find_track(const famitracker::Module& module, const std::string& name,
                 const std::string& place) {
    const auto number = parse_number<usize>(name);
    if (!number) return find_name(name, names_of(module.tracks), "track", place);
    if (*number < 1 || *number > module.tracks.size()) {
        throw Error(place, "there is no track {}. Give one from 1 to {}", *number,
                    module.tracks.size());
    }
    return *number - 1;
}

}  // namespace sixty::music
