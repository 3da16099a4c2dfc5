#pragma once

#include "store/changes.hpp"
#include "store/quota.hpp"
#include "store/sqlite.hpp"

#include <set>

namespace warren::store {

/// One player's rows in the tables.
class Rows {
public:
    Rows(Database& database, std::string_view player) : database_(&database), player_(player) {}

    [[nodiscard]] std::optional<Bests> bests(const LevelId& level) const;
    [[nodiscard]] std::optional<SavedGame> game(const std::string& key) const;
    [[nodiscard]] std::optional<SavedGame> latest(const std::set<std::string>& except) const;
    [[nodiscard]] std::optional<std::string> setting(const std::string& name) const;
    /// The best on a board, whoever made them.
    [[nodiscard]] Scores scores(const std::string& board, std::size_t limit) const;
    [[nodiscard]] Changes all() const;
    [[nodiscard]] Quota quota(std::int64_t cap) const;

    // What every player may know of the others.

    [[nodiscard]] std::vector<Standing> standings(const std::set<LevelId>& levels) const;
    [[nodiscard]] std::map<std::string, std::string> names() const;

    // These need a transaction.

    /// Writes changes that were just made, so they win whatever the clock says.
    void write(const Changes& changes) const;
    /// Writes changes that have waited, except where the file has something later.
    void write_late(const Changes& changes) const;

private:
    void put(const Scores& scores) const;
    void put(const LevelId& level, const Bests& more) const;
    void put(const std::string& key, const std::optional<SavedGame>& game,
             std::int64_t stamp) const;
    void put(const std::string& name, const Stamped<std::string>& value) const;

    Database* database_;
    std::string_view player_;
};

} // namespace warren::store
