#include "formats/numbers.hpp"

namespace warren::formats {

int count_words(std::string_view line) {
    int count = 0;
    for_each_word(line, [&](std::string_view, std::size_t) { ++count; });
    return count;
}

bool is_number_row(std::string_view line) {
    constexpr std::size_t sample_bytes = 256;
    if (comment_text(line)) return false;
    int words = 0;
    int numbers = 0;
    for_each_word(line.substr(0, sample_bytes), [&](std::string_view word, std::size_t) {
        ++words;
        if (std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; })) ++numbers;
    });
    return numbers >= 2 && 2 * numbers > words;
}

} // namespace warren::formats
