#include "formats/notes.hpp"

#include "warren/core/text.hpp"

#include <fmt/core.h>

namespace warren::formats {
namespace {

/// The words of a line, without any comment mark.
std::string_view words(std::string_view line) {
    return comment_text(line).value_or(trim(line));
}

struct Field {
    std::string key; ///< In lower case. Empty when the line is no field.
    std::string_view value;
};

Field field_of(std::string_view text) {
    constexpr std::array<std::string_view, 10> keys{
        "title", "author", "collection", "copyright", "comment",
        "date",  "email",  "e-mail",     "web site",  "comment-end"};
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {};
    std::string key = to_lower(trim(text.substr(0, colon)));
    if (std::ranges::find(keys, key) == keys.end()) return {};
    return {std::move(key), trim(text.substr(colon + 1))};
}

std::string title_of(std::string_view text) {
    const bool quoted = text.size() > 2 && text.front() == text.back() &&
                        (text.front() == '\'' || text.front() == '"');
    return printable(quoted ? text.substr(1, text.size() - 2) : text);
}

/// Gives `block` to an `Entry` or a `Collection`. A plain line at its top is the title, if
/// `may_title` and there is none yet; a `Title:` field always is.
template <class Owner>
void take_text(Owner& owner, const Source& source, Block block, bool may_title) {
    for (std::size_t i = block.first; i < block.end; ++i) {
        const std::string_view text = words(source.lines[i]);
        if (text.empty() && owner.notes.empty()) continue;
        const Field field = field_of(text);
        if ((field.key == "title" || field.key == "collection") && !field.value.empty() &&
            (field.key == "title" || std::is_same_v<Owner, Collection>))
            owner.title = title_of(field.value);
        else if (field.key == "author" && owner.author.empty())
            owner.author = printable(field.value);
        else if (may_title && field.key.empty() && owner.title.empty())
            owner.title = title_of(text);
        else
            owner.notes += printable(text) + '\n';
        may_title = false;
    }
}

void trim_notes(std::string& notes) {
    notes.erase(notes.find_last_not_of('\n') + 1);
}

/// The lines at the end of `gap` that introduce the board after it; the others are about what
/// came before. They are a paragraph of one plain line, or any paragraph that touches this board
/// and not the one before.
Block heading_in(const Source& source, Block gap) {
    const auto blank = [&](std::size_t i) { return words(source.lines[i]).empty(); };
    Block last = gap;
    while (last.end > gap.first && blank(last.end - 1)) --last.end;
    last.first = last.end;
    while (last.first > gap.first && !blank(last.first - 1)) --last.first;

    const Block none{gap.end, gap.end};
    if (last.rows() == 0) return none;
    const bool touches_next = last.end == gap.end;
    const bool touches_previous = gap.first > 0 && last.first == gap.first;
    const bool ends_plain = field_of(words(source.lines[last.end - 1])).key.empty();
    if (touches_previous) return touches_next && ends_plain ? Block{last.end - 1, last.end} : none;
    return touches_next || (ends_plain && last.rows() == 1) ? last : none;
}

} // namespace

Collection collect(const Source& source, const std::vector<Block>& boards,
                   const std::function<Entry(Block)>& read_board) {
    if (boards.size() > max_levels)
        throw ReadError(source.place(boards[max_levels].first),
                        fmt::format("the file has more than {} levels", max_levels));
    Collection collection;
    collection.entries.reserve(boards.size());
    Block heading = heading_in(source, {0, boards.front().first});
    take_text(collection, source, {0, heading.first}, true);
    trim_notes(collection.notes);
    for (std::size_t i = 0; i < boards.size(); ++i) {
        Entry& entry = collection.entries.emplace_back(read_board(boards[i]));
        take_text(entry, source, heading, true);
        heading = i + 1 < boards.size() ? heading_in(source, {boards[i].end, boards[i + 1].first})
                                        : Block{source.lines.size(), source.lines.size()};
        const Block after{boards[i].end, heading.first};
        take_text(entry, source, after,
                  after.rows() > 0 && comment_text(source.lines[after.first]).has_value());
        trim_notes(entry.notes);
    }
    return collection;
}

} // namespace warren::formats
