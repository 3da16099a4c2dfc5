#pragma once

#include <string>
#include <string_view>

/// Who a hosted player is. A key's id holds a colon and a name cannot, so the two never meet.
namespace warren::cli {

/// The id for `--player NAME`. Throws `UsageError`.
std::string player_named(std::string_view name);

/// The id of whoever sshd let in: their whole public key, which no other key can match. Throws
/// `UsageError` if sshd names none.
std::string player_from_ssh();

} // namespace warren::cli
