#include "sixty/tools/lab/model/setting_text.hpp"

#include <cmath>

#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::lab {

std::vector<std::string> choices_of(const Setting& setting, const Rules& rules) {
    return setting.unit == Unit::jump ? names_of(rules.jumps) : names_of(setting.choices);
}

std::string setting_text(const Setting& setting, i32 stored, const Rules& rules) {
    if (setting.unit == Unit::flag) return stored != 0 ? "true" : "false";
    if (const auto choices = choices_of(setting, rules); !choices.empty())
        return toml_string(pick(choices, stored));
    const double scale = scale_of(setting.unit);
    for (int decimals = 0;; ++decimals) {
        std::string text = fmt::format("{:.{}f}", stored / scale, decimals);
        if (std::round(parse_decimal(text).value_or(0) * scale) == stored) return text;
    }
}

}  // namespace sixty::lab
