// Reads and writes zip archives in memory, with libzip. Encrypted members are not supported.
#pragma once

#include <map>
#include <set>
#include <string>

namespace sixty {

using ZipMembers = std::map<std::string, std::string>;

// Extracts the members whose names, without the extension, are in `stems`, and keys them by stem.
// `limit` caps their total uncompressed size in bytes.
ZipMembers unzip(std::string_view archive, const std::set<std::string>& stems, std::size_t limit,
                 const std::string& name);
// The same members always give the same bytes.
std::string zip(const ZipMembers& members);

}  // namespace sixty
