#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace warren {

using Seed = std::uint64_t;

/// SplitMix64. Seeds are a promise to players, so every draw is defined here and none comes from
/// the standard library, whose distributions differ between implementations.
///
/// Never draw twice in one expression: C++ leaves the order to the compiler.
class Rng {
public:
    constexpr explicit Rng(Seed seed) : state_(mix(seed)) {}

    /// Scrambles a word so that every bit of it affects every bit of the result.
    static constexpr std::uint64_t mix(std::uint64_t x) {
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
        x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
        return x ^ (x >> 31);
    }

    constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// A number in [0, bound), from exactly one draw. The bias is under bound / 2^32.
    constexpr int below(int bound) {
        assert(bound > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }

    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i) {
            const int other = below(i + 1);
            std::swap(items[i], items[other]);
        }
    }

private:
    std::uint64_t state_;
};

/// An unpredictable seed, short enough to read out to a friend.
Seed fresh_seed();

} // namespace warren
