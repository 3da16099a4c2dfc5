#pragma once

#include "warren/formats/read.hpp"

namespace warren::cli {

/// `wall=CHARS,start=C,exit=C`, or some of the three, in any order. A comma ends a value only when
/// one of the three names follows it, so `,` and `=` can be maze characters. Throws `UsageError`.
formats::Legend parse_legend(std::string_view text);

} // namespace warren::cli
