#pragma once

#include <string>
#include <string_view>

namespace warren::formats {

/// The text of a file, unpacked, as valid UTF-8 with no byte order mark or debris. It lies in
/// `bytes` when those need no change, so that a huge maze is not copied, and otherwise in
/// `storage`. Throws `ReadError`.
std::string_view decode(std::string_view bytes, std::string& storage);

} // namespace warren::formats
