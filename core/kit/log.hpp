// `log("hit", damage, hero.x)` prints a line in `sixty play` and `sixty replay`, and shows it in
// the lab. It changes nothing in RAM. Built-in code cannot log, so a program that does is
// interpreted.
#pragma once

#include <string_view>

#include "sixty/core/base/enum_names.hpp"

namespace sixty {
namespace detail {

// Gathers values with spaces between them. What does not fit is left out. tools/sdk defines it.
class LogLine {
public:
    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_convertible_v<Value, std::string_view>) {
            add_text(value);
        } else if constexpr (requires { Value::fraction_bits; }) {
            add_number(value.raw(), Value::fraction_bits);
        } else if constexpr (std::is_enum_v<Value>) {
            if (index_of(value) < enum_names<Value>.size())
                return add_text(enum_names<Value>[index_of(value)]);
            add_number(static_cast<i64>(value), 0);
        } else if constexpr (std::is_same_v<Value, bool>) {
            add_text(value ? "true" : "false");
        } else {
            static_assert(std::is_integral_v<Value>,
                          "log takes text, integers, enums and fixed point");
            add_number(static_cast<i64>(value), 0);
        }
    }

    void send() const;

private:
    void add_text(std::string_view text);
    void add_number(i64 raw, int fraction_bits);

    std::array<char, 256> letters_;
    usize size_ = 0;
};

}  // namespace detail

template <class... Values>
void log([[maybe_unused]] const Values&... values) {
#ifdef SIXTY_CONSOLE_CPU
    detail::LogLine line;
    (line.add(values), ...);
    line.send();
#endif
}

}  // namespace sixty
