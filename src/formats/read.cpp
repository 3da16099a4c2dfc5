#include "warren/formats/read.hpp"

#include "formats/decode.hpp"
#include "formats/readers.hpp"
#include "warren/core/text.hpp"

#include <fmt/core.h>

namespace warren::formats {
namespace {

/// The first reader to know the text has it, so those with the surest signs come first.
constexpr std::array readers{
    Reader{read_xsb},
    Reader{read_codes},
    Reader{read_grid},
    Reader{read_ascii},
};

} // namespace

std::string located(std::string_view file, Place place, std::string_view cause) {
    if (place.line == nowhere.line) return printable(file) + ": " + printable(cause);
    return fmt::format("{}:{}:{}: {}", printable(file), place.line, place.col, printable(cause));
}

Collection read(std::string_view bytes, const ReadOptions& options) {
    std::string storage;
    const Source source(decode(bytes, storage));
    if (trim(source.text).empty()) throw ReadError({}, "the file is empty");
    for (const Reader reader : readers) {
        std::optional<Collection> collection = reader(source, options);
        if (!collection) continue;
        const Entry& first = collection->entries.front();
        if (first.kind != Kind::Maze && (options.from || options.to))
            throw ReadError(first.place, "--from and --to are for mazes, and this is Sokoban");
        return std::move(*collection);
    }
    throw ReadError({}, "found no maze and no Sokoban level");
}

} // namespace warren::formats
