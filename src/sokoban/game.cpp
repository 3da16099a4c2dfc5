#include "warren/sokoban/game.hpp"

namespace warren::sokoban {

Game::Game(Level level) : board_(std::move(level)) {
    const Census count = census(board_);
    player_ = count.player;
    boxes_left_ = count.boxes - count.boxes_on_goals;
}

std::optional<Game::Change> Game::apply(Direction d) {
    const Point ahead = player_ + d;
    const Step step = judge(board_.get(ahead, Tile::Wall), board_.get(ahead + d, Tile::Wall));
    if (step == Step::Refused || won()) return std::nullopt;
    if (step == Step::Push) {
        move_box(ahead, ahead + d);
        ++pushes_;
    }
    move_player(ahead);
    return Change{d, step == Step::Push};
}

void Game::revert(Change change) {
    const Point here = player_;
    move_player(here - change.direction);
    if (change.pushed) {
        move_box(here + change.direction, here);
        --pushes_;
    }
}

void Game::move_player(Point to) {
    board_[player_] = ground(board_[player_]);
    board_[to] = with(board_[to], Occupant::Player);
    player_ = to;
}

void Game::move_box(Point from, Point to) {
    if (has_goal(board_[from])) ++boxes_left_;
    if (has_goal(board_[to])) --boxes_left_;
    board_[from] = ground(board_[from]);
    board_[to] = with(board_[to], Occupant::Box);
}

std::string to_lurd(std::span<const Game::Change> changes) {
    std::string lurd;
    for (const auto [direction, pushed] : changes)
        lurd += static_cast<char>(letter(direction) + (pushed ? 'A' - 'a' : 0));
    return lurd;
}

Replay replay(const Level& level, std::span<const Direction> route) {
    Game game(level);
    std::vector<Game::Change> changes;
    for (const Direction d : route) {
        const auto change = game.apply(d);
        if (!change) break;
        changes.push_back(*change);
    }
    return {game.won() || changes.size() == route.size(), game.won(), game.pushes(),
            to_lurd(changes)};
}

} // namespace warren::sokoban
