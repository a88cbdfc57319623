// Replays a case and compares it with its baselines, or makes them anew.
#pragma once

#include "sixty/tools/golden/case.hpp"
#include "sixty/tools/loader/shelf.hpp"

namespace sixty::golden {

// Returns a line for each thing that differs, and writes the evidence to the failure folder.
// A case that cannot run, or that lacks a baseline, is an Error.
std::vector<std::string> check(const Case& golden, const Shelf& shelf);

// Returns the files that changed. The sync record of a movie in the case's folder is one of them.
std::vector<Path> update(const Case& golden, const Shelf& shelf);

}  // namespace sixty::golden
