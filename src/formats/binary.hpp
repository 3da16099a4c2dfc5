#pragma once

#include <string_view>

namespace warren::formats {

/// Throws a `ReadError` that names the kind of file, when `bytes` start like a known binary one.
void refuse_binary(std::string_view bytes);

} // namespace warren::formats
