#include "sixty/core/movie/input_runs.hpp"

#include "sixty/core/base/strings.hpp"

namespace sixty {

std::vector<std::string> format_input_runs(View<Input> inputs) {
    constexpr usize line_length = 72;
    std::vector<std::string> lines;
    while (!inputs.empty()) {
        const Input input = inputs.front();
        const usize frames = std::find_if(inputs.begin(), inputs.end(),
                                          [&](Input other) { return other != input; }) -
                             inputs.begin();
        if (lines.empty() || lines.back().size() > line_length) lines.emplace_back();
        if (!lines.back().empty()) lines.back() += ' ';
        const int digits = std::max(static_cast<int>(std::bit_width(input.bits()) + 3) / 4, 1);
        lines.back() += std::to_string(frames) + '*' + hex_digits(input.bits(), digits);
        inputs = inputs.subspan(frames);
    }
    return lines;
}

bool parse_input_runs(std::string_view line, std::vector<Input>& inputs, usize& room) {
    while (!line.empty()) {
        const std::string_view run = take_word(line);
        const usize star = run.find('*');
        if (star == std::string_view::npos) return false;
        const auto frames = parse_number<usize>(run.substr(0, star));
        const auto bits = parse_number<u32>(run.substr(star + 1), 16);
        if (!frames || !bits || *frames > room) return false;
        room -= *frames;
        inputs.insert(inputs.end(), *frames, Input::from_bits(*bits));
    }
    return true;
}

}  // namespace sixty
