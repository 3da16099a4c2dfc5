#include "warren/store/store.hpp"

#include "store/writer.hpp"
#include "warren/core/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace warren::store {
namespace {

using namespace std::chrono_literals;
using Clock = Writer::Clock;

constexpr auto save_delay = 250ms;
/// A reader is locked out only briefly, while another process opens or closes the file.
constexpr auto read_patience = 250ms;
/// After a failed read, so that a list of levels does not wait once for each.
constexpr auto read_pause = 2s;

} // namespace

/// A read looks at the unwritten changes first and the file second. A change moves from one to
/// the other, so in that order it cannot be missed.
struct Store::State {
    explicit State(const Options& options)
        : in_memory(options.folder.empty()), player(options.player),
          max_bytes(static_cast<std::int64_t>(options.max_bytes)), notices(options.wake),
          file(options, notices), writer(options, notices) {}

    void read(const std::function<void(const Rows&)>& reading) {
        const Clock::time_point start = Clock::now();
        if (in_memory || start < paused_until) return;
        while (true) {
            try {
                file.read(reading);
                return;
            } catch (const std::exception& error) {
                const auto* ours = dynamic_cast<const Error*>(&error);
                const bool busy = ours != nullptr && ours->fault() == Fault::Busy;
                if (!busy || Clock::now() > start + read_patience) {
                    file.complain("read", error);
                    paused_until = Clock::now() + read_pause;
                    return;
                }
            }
            std::this_thread::sleep_for(1ms);
        }
    }

    /// Whether the cap, if there is one, leaves room for what `claim` takes from the quota.
    bool allows(const std::function<bool(Quota&)>& claim) {
        if (max_bytes == 0) return true;
        if (!quota) read([&](const Rows& rows) { quota = rows.quota(max_bytes); });
        if (!quota) quota.emplace(max_bytes, 0, std::map<std::string, std::int64_t>{});
        if (claim(*quota)) return true;
        notices.say("Your storage on this host is full, so that was not kept.");
        return false;
    }
    bool allows_row(const std::string& contents, int rows = 1) {
        return allows([&](Quota& left) {
            return left.take(rows * (Quota::row_bytes + std::ssize(contents)),
                             Quota::Need::UnderWay);
        });
    }

    std::int64_t stamp() {
        const auto now = std::chrono::system_clock::now().time_since_epoch();
        return last_stamp = std::max<std::int64_t>(last_stamp + 1, now / 1us);
    }

    bool in_memory;
    std::string player;
    std::int64_t max_bytes;
    std::optional<Quota> quota;
    Notices notices;
    File file;
    Writer writer;
    Clock::time_point paused_until;
    std::int64_t last_stamp = 0;
};

Store::Store(Options options) // NOLINT(performance-unnecessary-value-param)
    : state_(std::make_unique<State>(options)) {}
Store::~Store() = default;

void Store::record(const LevelId& level, const Win& win) {
    if (state_->allows_row(win.solution, 2)) state_->writer.add({.bests = {{level, {win, win}}}});
}

std::optional<Bests> Store::bests(const LevelId& level) {
    std::optional<Bests> best;
    const auto offer = [&](const Bests& more) { best = best ? better(more, *best) : more; };
    state_->writer.inspect([&](const Changes& changes) {
        if (const auto at = changes.bests.find(level); at != changes.bests.end()) offer(at->second);
    });
    state_->read([&](const Rows& rows) {
        if (const auto found = rows.bests(level)) offer(*found);
    });
    return best;
}

void Store::add_score(Score score) {
    if (!state_->allows_row(score.replay)) return;
    score.player = state_->player;
    Changes changes;
    changes.scores[{state_->player, state_->stamp()}] = std::move(score);
    state_->writer.add(std::move(changes));
}

std::vector<Score> Store::scores(const std::string& board, std::size_t limit) {
    Scores found;
    state_->writer.inspect([&](const Changes& changes) {
        for (const auto& entry : changes.scores)
            if (entry.second.board == board) found.insert(entry);
    });
    state_->read([&](const Rows& rows) { found.merge(rows.scores(board, limit)); });
    return best_first(found, limit);
}

std::vector<Standing> Store::standings(const std::vector<LevelId>& levels) {
    flush();
    std::vector<Standing> found;
    state_->read([&](const Rows& rows) { found = rows.standings({levels.begin(), levels.end()}); });
    return found;
}

std::string Store::name_of(const std::string& player) {
    if (player == state_->player) return setting(name_setting).value_or("");
    std::string name;
    state_->read([&](const Rows& rows) { name = rows.names()[player]; });
    return name;
}

bool Store::is_taken(const std::string& name) {
    bool taken = false;
    state_->read([&](const Rows& rows) {
        for (const auto& [player, theirs] : rows.names())
            taken = taken || (player != state_->player && to_lower(theirs) == to_lower(name));
    });
    return taken;
}

void Store::save(SavedGame game) {
    if (!state_->allows([&](Quota& left) {
            return left.resize(game.key, std::ssize(game.origin) + std::ssize(game.state));
        }))
        return;
    Changes changes;
    auto& slot = changes.games[game.key];
    slot = {std::move(game), state_->stamp()};
    state_->writer.add(std::move(changes), save_delay);
}

void Store::forget(const std::string& key) {
    if (!state_->allows([&](Quota& left) { return left.resize(key, 0); })) return;
    state_->writer.add({.games = {{key, {std::nullopt, state_->stamp()}}}});
}

std::optional<SavedGame> Store::load(const std::string& key) {
    std::optional<SavedGame> game;
    bool changed = false;
    state_->writer.inspect([&](const Changes& changes) {
        if (const auto at = changes.games.find(key); at != changes.games.end()) {
            game = at->second.value;
            changed = true;
        }
    });
    if (changed) return game;
    // Worth another try even now: a game that is missed here is overwritten by the next move.
    state_->paused_until = {};
    state_->read([&](const Rows& rows) { game = rows.game(key); });
    return game;
}

std::optional<SavedGame> Store::latest() {
    std::map<std::string, std::int64_t> offered; // 0 for a game that Continue may not offer
    state_->writer.inspect([&](const Changes& changes) {
        for (const auto& [key, game] : changes.games)
            offered[key] = game.value && game.value->resumable ? game.stamp : 0;
    });
    const auto newest =
        std::ranges::max_element(offered, {}, [](const auto& game) { return game.second; });
    if (newest != offered.end() && newest->second > 0) return load(newest->first);

    std::set<std::string> withdrawn;
    for (const auto& [key, stamp] : offered) withdrawn.insert(key);
    std::optional<SavedGame> game;
    state_->read([&](const Rows& rows) { game = rows.latest(withdrawn); });
    return game;
}

void Store::set(const std::string& name, const std::string& value) {
    state_->writer.add({.settings = {{name, {value, state_->stamp()}}}});
}

std::optional<std::string> Store::setting(const std::string& name) {
    std::optional<std::string> value;
    state_->writer.inspect([&](const Changes& changes) {
        if (const auto at = changes.settings.find(name); at != changes.settings.end())
            value = at->second.value;
    });
    if (!value) state_->read([&](const Rows& rows) { value = rows.setting(name); });
    return value;
}

bool Store::flush() {
    return state_->writer.flush();
}

std::optional<std::string> Store::take_notice() {
    return state_->notices.take();
}

std::string default_folder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
        return std::string(value == nullptr ? "" : value);
    };
    // The XDG rules say to ignore a relative path.
    if (const std::string data = variable("XDG_DATA_HOME"); data.starts_with('/'))
        return data + "/warren";
    const std::string home = variable("HOME");
    return home.empty() ? "" : home + "/.local/share/warren";
}

} // namespace warren::store
