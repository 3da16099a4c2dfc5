#pragma once

#include <string>
#include <string_view>

namespace warren::formats {

/// `bytes` as valid UTF-8, without what editors, terminals, web pages and chats leave behind.
/// The result lies in `bytes` if nothing changed, else in `storage`. Lines keep their numbers,
/// except after a break such as `<br>` in the middle of one. Throws `ReadError`.
std::string_view without_debris(std::string_view bytes, std::string& storage);

} // namespace warren::formats
