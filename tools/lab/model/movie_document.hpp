// The movie that the lab edits, as a file: its name, what was last saved in it, and the side file
// that keeps unsaved work through a crash. It never replaces what it could not write back whole.
#pragma once

#include "sixty/tools/lab/model/draft.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::lab {

struct LaunchOptions {
    std::string cart;
    Path movie_file{};             // With none, a name is made up.
    std::optional<Movie> movie{};  // With none, the run starts as the cartridge's demo, or empty.
    StartOptions start{};
};

class MovieDocument {
public:
    MovieDocument(const LaunchOptions& launch, const Game& game);

    const Path& path() const { return path_; }
    const Path& side_file() const { return side_file_; }
    const Roll& saved_roll() const { return saved_roll_; }
    // Whether the user named a movie that has yet to be made.
    bool is_new() const { return is_new_; }
    // How a take of this movie starts on that game. Throws an Error if it cannot.
    Boot boot_of(const Take& take, const Game& game) const;

    // Writes the roll with a new sync record. If another program has written the file since it was
    // read, this takes a new name.
    void save(const Roll& roll, const Game& game);

    // These leave alone a side file that another lab has written since.
    void write_side_file(const Draft& draft);
    void remove_side_file();

private:
    using FileTime = std::optional<std::filesystem::file_time_type>;

    Path path_;
    FileTime time_;  // When the file was last read or written here.
    Path side_file_;
    FileTime side_time_;
    bool is_new_;
    Movie header_;  // All of the movie that a roll does not hold.
    Roll saved_roll_;
};

}  // namespace sixty::lab
