#pragma once

#include "warren/sokoban/level.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace warren::solver {

/// `Unsolvable` is a proof. `GaveUp` says nothing about the level.
enum class Status : std::uint8_t { Solved, Unsolvable, GaveUp };

/// Why the solver gave up.
enum class Limit : std::uint8_t { None, Time, Nodes, Memory, Size, Stopped };

/// The solver gives up on a level with more squares than this inside its walls, or more boxes.
inline constexpr int max_squares = 16'000;
inline constexpr int max_boxes = 1'000;

struct Progress {
    std::uint64_t nodes = 0;
    int packed = 0; ///< The most boxes on goals in any position so far.
    int boxes = 0;
};

struct Options {
    std::optional<std::chrono::duration<double>> time_limit;
    /// Unlike time, this gives the same result on every machine.
    std::optional<std::uint64_t> node_limit;
    std::size_t memory_limit = std::size_t{256} << 20;
    bool optimal = false; ///< Fewest pushes.
    /// Called on the solver's thread, about ten times a second.
    std::function<void(const Progress&)> on_progress;
};

struct Result {
    Status status = Status::GaveUp;
    Limit limit = Limit::None;
    Route route;      ///< It has been replayed through the rules.
    std::string lurd; ///< The same moves, with capitals for the pushes.
    int pushes = 0;
    std::uint64_t nodes = 0;
};

/// Solves a playable level, or a position of one.
Result solve(const sokoban::Level& level, const Options& options = {},
             const std::stop_token& stop = {});

} // namespace warren::solver
