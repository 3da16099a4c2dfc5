#pragma once

#include <string>
#include <string_view>

namespace warren::formats {

/// `text` as the content of an element or a quoted attribute. Line feeds are kept, and other
/// control codes, which XML forbids, are dropped.
std::string xml_escaped(std::string_view text);

/// The lines of `text`, each made `printable`, with no blanks around the whole.
std::string printable_lines(std::string_view text);

} // namespace warren::formats
