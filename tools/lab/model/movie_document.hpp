// The file behind the movie that the lab edits: its path, its last saved contents, and the autosave
// file that keeps unsaved work. Another editor's project (.fm3 or .tasproj) is never
// overwritten.
#pragma once

#include "sixty/tools/lab/model/draft.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::lab {

struct LaunchOptions {
    std::string cart;
    Path movie_file{};             // If empty, a name is generated.
    std::optional<Movie> movie{};  // If absent, the input starts as the demo, or empty.
    StartOptions start{};
};

class MovieDocument {
public:
    MovieDocument(const LaunchOptions& launch, const Game& game);

    const Path& path() const { return path_; }
    const Path& autosave_file() const { return autosave_file_; }
    const Roll& saved_roll() const { return saved_roll_; }
    // Returns whether the user named a movie file that does not exist yet.
    bool is_new() const { return is_new_; }
    // Returns the Boot that starts `take` on `game`. Throws an Error if the take cannot start on
    // it.
    Boot boot_of(const Take& take, const Game& game) const;

    // Writes the roll with a new sync record. If another program has changed the file since it was
    // read, the movie is saved under a new name.
    void save(const Roll& roll, const Game& game);

    // Neither of these touches an autosave file that another running lab has written in the
    // meantime.
    void write_autosave_file(const Draft& draft);
    void remove_autosave_file();

private:
    using FileTime = std::optional<std::filesystem::file_time_type>;

    Path path_;
    FileTime time_;  // The file's modification time when it was last read or written here.
    Path autosave_file_;
    FileTime autosave_time_;
    bool is_new_;
    Movie header_;  // The parts of the movie that a Roll does not hold.
    Roll saved_roll_;
};

}  // namespace sixty::lab
