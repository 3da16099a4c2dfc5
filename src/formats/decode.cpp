#include "formats/decode.hpp"

#include "warren/core/text.hpp"
#include "warren/formats/read.hpp"

namespace warren::formats {
namespace {

bool is_ascii(std::string_view bytes) {
    unsigned char all = 0;
    for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        const bool replaced = take_character(bytes) == replacement_character;
        if (replaced && bytes.size() + 1 == before) return false;
    }
    return true;
}

} // namespace

std::string_view decode(std::string_view bytes, std::string& storage) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
    if (bytes.find('\0') != std::string_view::npos)
        throw ReadError(nowhere, "this is not UTF-8 or Latin-1 text: it holds zero bytes");
    if (is_ascii(bytes) || is_utf8(bytes)) return bytes;
    // Every byte is a Latin-1 character, so this is the reading of last resort.
    for (const char byte : bytes) append_utf8(storage, static_cast<unsigned char>(byte));
    return storage;
}

} // namespace warren::formats
