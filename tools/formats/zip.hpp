// Zip archives, in memory.
#pragma once

#include <map>
#include <set>
#include <string>

namespace sixty {

using ZipMembers = std::map<std::string, std::string>;

// Reads only the members whose names, less any extension, are in `stems`, and keys them by those.
// `limit` is for all of them together.
ZipMembers unzip(std::string_view archive, const std::set<std::string>& stems, std::size_t limit,
                 const std::string& name);
// The same members always give the same bytes.
std::string zip(const ZipMembers& members);

}  // namespace sixty
