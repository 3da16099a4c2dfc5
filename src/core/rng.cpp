#include "warren/core/rng.hpp"

#include <random>

namespace warren {

Seed fresh_seed() {
    return std::random_device{}() % 1'000'000'000;
}

} // namespace warren
