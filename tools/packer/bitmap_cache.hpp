// Reads each picture of a source folder once, in console colours, and remembers what it saw, so
// that the packer can warn of merged colours and enlarged art.
#pragma once

#include "sixty/tools/packer/artwork.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty {

class BitmapCache {
public:
    struct Findings {
        std::map<Path, int> scales;
        std::set<u32> backdrops;
        std::vector<std::string> warnings;
    };

    explicit BitmapCache(SourceFolder folder) : folder_(std::move(folder)) {}

    // These must be called before any picture is read.
    void add_palette(std::map<u32, Colour> palette) { table_.add(std::move(palette)); }
    void move_colours(std::vector<ColourMove> moves) { moves_ = std::move(moves); }

    // A picture that is missing or cannot be read throws an UnusableFile.
    const Artwork& artwork(const ImageSource& source, FirstIndex first_index = FirstIndex::drawn);
    // Returns the picture's first frame, with a warning if it has more.
    const Bitmap& get(const ImageSource& source) { return still(artwork(source), source.path); }
    const Bitmap& still(const Artwork& artwork, const Path& file);

    // Returns the console colour for a map's background colour.
    Colour backdrop(u32 rgb);

    // Notes that the game shows this area of a picture. Colours elsewhere in it merge with nothing.
    void note_shown(const Path& file, int left, int top, int width, int height) {
        shown_[file].areas.insert({left, top, width, height});
    }
    std::map<Path, PictureColours> shown_colours() const;
    const ColourTable& table() const { return table_; }

    const Findings& findings() const { return findings_; }
    // Drops the guess at a picture's scale, once its size has been reported as wrong.
    void forget_scale(const Path& file) { findings_.scales.erase(file); }

    // Counts pixels read or cropped, and throws past a limit, since a few bytes of source can ask
    // for any amount of work. Every later call throws the same Error, so it is one problem.
    void spend(usize pixels, const Path& file);

private:
    struct Shown {
        const Artwork* artwork = nullptr;  // The last, if the picture is read in several ways.
        std::set<std::array<int, 4>> areas;
    };

    PictureFile read(const ImageSource& source);
    Colour colour_of(u32 rgb, const Path& file) const;

    SourceFolder folder_;
    ColourTable table_;
    std::vector<ColourMove> moves_;
    usize spent_ = 0;
    Path last_spender_;  // It stays the file that passed the limit, once one has.
    std::map<std::tuple<Path, std::optional<u32>, FirstIndex>, Artwork> artworks_;
    std::map<const Artwork*, Bitmap> first_frames_;
    std::map<Path, UnusableFile> failures_;
    std::map<Path, Shown> shown_;
    Findings findings_;
};

}  // namespace sixty
