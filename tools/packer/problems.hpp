// The errors of one packing run, gathered so that they can all be reported at once.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "sixty/tools/system/source_folder.hpp"

namespace sixty {

class Problems {
public:
    // This is thrown past the limit on problems. It is not an Error, so `attempt` does not catch it
    // and packing stops.
    struct TooManyProblems : std::exception {};

    void add(const Error& error);
    // Keeps a message that is no problem in itself, to be shown after any that there are.
    void add_likely_cause(const std::string& message) { likely_causes_.insert(message); }
    bool empty() const { return count_ == 0; }
    std::size_t count() const { return count_; }

    // Does one independent piece of work. Returns whether it went through without a new problem.
    template <class Work>
    bool attempt(Work work) {
        const std::size_t before = count_;
        try {
            work();
        } catch (const Error& error) {
            add(error);
        }
        return count_ == before;
    }

    // Returns the first line of the first problem. There must be one.
    std::string first_line() const { return messages_[0].substr(0, messages_[0].find('\n')); }
    void throw_if_any() const;

private:
    std::vector<std::string> messages_;
    std::set<std::string> likely_causes_;
    std::set<Path> unusable_files_;
    std::size_t count_ = 0;
    bool overflowed_ = false;
};

}  // namespace sixty
