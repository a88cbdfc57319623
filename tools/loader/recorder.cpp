#include "sixty/tools/loader/recorder.hpp"

#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty {

Recorder::Recorder(Path path, const Timeline& timeline, Movie earlier)
    : path_(std::move(path)), timeline_(&timeline), earlier_(std::move(earlier)) {
    earlier_.log.clear();
    finish();
}

void Recorder::flush() {
    if (edition_ != timeline_->edition()) return finish();
    // If this fails part way, the next flush must start afresh.
    edition_.reset();
    if (!file_) file_.emplace(path_);
    file_->append(format_fm2_frames(frames().subspan(written_), written_));
    edition_ = timeline_->edition();
    written_ = frames().size();
}

void Recorder::finish() {
    Movie movie = earlier_;
    stamp(movie, timeline_->console().game(), timeline_->boot());
    movie.rerecords = saturate<u32>(i64{movie.rerecords} + timeline_->rerecords());
    movie.log.assign(frames().begin(), frames().end());
    file_.reset();
    write_file(path_, format_fm2(movie));
    edition_ = timeline_->edition();
    written_ = frames().size();
}

}  // namespace sixty
