#include "warren/store/store.hpp"

#include <map>
#include <tuple>

namespace warren::store {

struct Store::State {
    std::map<LevelId, Bests> bests;
    std::vector<SavedGame> games; ///< Oldest first.
    std::map<std::string, std::string> settings;
};

Store::Store(Options /*options*/) : state_(std::make_unique<State>()) {}
Store::~Store() = default;

void Store::record(const LevelId& level, const Win& win) {
    Bests& bests = state_->bests.try_emplace(level, Bests{win, win}).first->second;
    const auto by_moves = [](const Win& w) {
        return std::tie(w.helped, w.moves, w.pushes, w.wrong_steps, w.milliseconds);
    };
    const auto by_pushes = [](const Win& w) {
        return std::tie(w.helped, w.pushes, w.moves, w.wrong_steps, w.milliseconds);
    };
    if (by_moves(win) < by_moves(bests.by_moves)) bests.by_moves = win;
    if (by_pushes(win) < by_pushes(bests.by_pushes)) bests.by_pushes = win;
}

std::optional<Bests> Store::bests(const LevelId& level) {
    const auto found = state_->bests.find(level);
    return found == state_->bests.end() ? std::nullopt : std::optional(found->second);
}

void Store::save(SavedGame game) {
    forget(game.key);
    state_->games.push_back(std::move(game));
}

void Store::forget(const std::string& key) {
    std::erase_if(state_->games, [&](const SavedGame& game) { return game.key == key; });
}

std::optional<SavedGame> Store::load(const std::string& key) {
    for (const SavedGame& game : state_->games)
        if (game.key == key) return game;
    return std::nullopt;
}

std::optional<SavedGame> Store::latest() {
    for (auto game = state_->games.rbegin(); game != state_->games.rend(); ++game)
        if (game->resumable) return *game;
    return std::nullopt;
}

void Store::set(const std::string& name, const std::string& value) {
    state_->settings[name] = value;
}

std::optional<std::string> Store::setting(const std::string& name) {
    const auto found = state_->settings.find(name);
    return found == state_->settings.end() ? std::nullopt : std::optional(found->second);
}

bool Store::flush() {
    return true;
}

std::optional<std::string> Store::take_notice() {
    return std::nullopt;
}

} // namespace warren::store
