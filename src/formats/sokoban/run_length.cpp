#include "formats/sokoban/run_length.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace warren::formats {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::optional<Expansion> malformation(std::string_view packed) {
    const auto fault = [](std::size_t at, const char* cause) {
        return Expansion{{}, Expansion::Fault::Malformed, at, cause};
    };
    std::size_t depth = 0;
    for (std::size_t at = 0; at < packed.size(); ++at) {
        const char c = packed[at];
        const char next = at + 1 < packed.size() ? packed[at + 1] : ')';
        if (is_digit(c) && next == ')') return fault(at, "a count with nothing to repeat");
        if (c == '0' && (at == 0 || !is_digit(packed[at - 1])))
            return fault(at, "a count cannot start with 0");
        if (c == '(') ++depth;
        if (c == ')' && depth-- == 0) return fault(at, "')' closes no group");
    }
    if (depth > 0) return fault(packed.rfind('('), "a group is not closed");
    return std::nullopt;
}

} // namespace

bool is_well_formed(std::string_view packed) {
    return !malformation(packed);
}

Expansion expand_runs(std::string_view packed, std::size_t limit) {
    if (auto fault = malformation(packed)) return *fault;
    struct Run {
        std::size_t start;
        std::size_t count;
    };
    std::vector<Run> groups;
    std::string text;
    std::size_t count = 0;
    for (std::size_t at = 0; at < packed.size(); ++at) {
        const char c = packed[at];
        if (is_digit(c)) {
            count = std::min(limit + 1, 10 * count + (c - '0'));
            continue;
        }
        Run run{text.size(), std::max<std::size_t>(count, 1)};
        count = 0;
        if (c == '(') {
            groups.push_back(run);
            if (groups.size() <= max_nesting) continue;
            return {{},
                    Expansion::Fault::TooLarge,
                    at,
                    fmt::format("groups nest more than {} deep", max_nesting)};
        }
        if (c == ')') {
            run = groups.back();
            groups.pop_back();
        } else {
            text += c;
        }
        const std::size_t length = text.size() - run.start;
        if (run.start + length * run.count > limit)
            return {{},
                    Expansion::Fault::TooLarge,
                    at,
                    fmt::format("this expands to more than {} characters", limit)};
        text.resize(run.start + length * run.count);
        for (std::size_t i = run.start + length; i < text.size(); ++i) text[i] = text[i - length];
    }
    return {std::move(text)};
}

std::string pack_runs(std::string_view text) {
    std::string packed;
    while (!text.empty()) {
        const std::size_t run = std::min(text.find_first_not_of(text.front()), text.size());
        packed += run > 2 ? std::to_string(run) + text.front() : std::string(run, text.front());
        text.remove_prefix(run);
    }
    return packed;
}

} // namespace warren::formats
