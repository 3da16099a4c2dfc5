#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

namespace warren::store {

/// Counts the bytes that a player has stored, against a cap. Something new needs room within four
/// fifths of it. The rest is kept for what is under way, so a game never stops being saved midway.
class Quota {
public:
    /// What a row costs besides its contents.
    static constexpr std::int64_t row_bytes = 200;

    enum class Need : std::uint8_t { New, UnderWay };

    Quota(std::int64_t cap, std::int64_t others, std::map<std::string, std::int64_t> games)
        : cap_(cap), used_(others), games_(std::move(games)) {
        for (const auto& [key, bytes] : games_) used_ += bytes;
    }

    bool take(std::int64_t bytes, Need need) {
        if (bytes > 0 && used_ + bytes > (need == Need::New ? cap_ / 5 * 4 : cap_)) return false;
        used_ += bytes;
        return true;
    }

    /// A game's row is to hold `bytes` from now on.
    bool resize(const std::string& key, std::int64_t bytes) {
        std::int64_t& held = games_[key];
        if (!take(row_bytes + bytes - held, held > row_bytes ? Need::UnderWay : Need::New))
            return false;
        held = row_bytes + bytes;
        return true;
    }

private:
    std::int64_t cap_;
    std::int64_t used_;
    std::map<std::string, std::int64_t> games_;
};

} // namespace warren::store
