#pragma once

#include <string>
#include <string_view>

namespace warren::formats {

inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20;

bool is_gzip(std::string_view bytes);

/// The content of every member, joined. Throws `ReadError`.
std::string gunzip(std::string_view bytes);

} // namespace warren::formats
