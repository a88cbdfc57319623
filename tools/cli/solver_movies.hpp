// `solve` may replace its own movies without --force. Each one therefore carries a checksum that
// shows whether it has been edited.
#pragma once

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/system/file_claims.hpp"

namespace sixty::cli {

// Throws unless the file is missing, is the solver's own, or `force` is set.
void claim_solver_movie(FileClaims& files, const Path& path, bool force);

void write_solver_movie(const Path& path, Movie movie);

}  // namespace sixty::cli
