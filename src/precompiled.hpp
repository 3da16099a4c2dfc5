// The outside headers that most sources use, compiled once and put before each of them. This is
// only for speed: a file still includes what it needs, and lint parses it without this.
#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
