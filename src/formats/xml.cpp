#include "formats/xml.hpp"

#include "warren/core/text.hpp"

#include <algorithm>

namespace warren::formats {

std::string xml_escaped(std::string_view text) {
    std::string result;
    for (const char c : printable_lines(text)) {
        switch (c) {
        case '&': result += "&amp;"; break;
        case '<': result += "&lt;"; break;
        case '>': result += "&gt;"; break;
        case '"': result += "&quot;"; break;
        default: result += c;
        }
    }
    return result;
}

std::string printable_lines(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        result += printable(text.substr(at, end - at)) + '\n';
        at = end + 1;
    }
    return std::string(trim(result));
}

} // namespace warren::formats
