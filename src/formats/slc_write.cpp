#include "formats/slc.hpp"
#include "formats/sokoban_writers.hpp"
#include "formats/xml.hpp"

#include <algorithm>
#include <ostream>

namespace warren::formats {
namespace {

void write_attribute(std::ostream& out, std::string_view name, std::string_view value) {
    if (!value.empty()) out << ' ' << name << "=\"" << xml_escaped(value) << '"';
}

void write_element(std::ostream& out, std::string_view indent, std::string_view name,
                   std::string_view text) {
    if (!text.empty())
        out << indent << '<' << name << '>' << xml_escaped(text) << "</" << name << ">\n";
}

void write_level(std::ostream& out, const Entry& entry) {
    const Size size = entry.board.size();
    out << "    <Level Id=\"" << xml_escaped(entry.title) << "\" Width=\"" << size.cols
        << "\" Height=\"" << size.rows << '"';
    write_attribute(out, "Copyright", entry.author);
    out << ">\n";
    for (const std::string& row : text_rows(entry.board, false))
        out << "      <L>" << row << "</L>\n";
    write_element(out, "      ", "Description", entry.notes);
    out << "    </Level>\n";
}

} // namespace

void write_slc(std::ostream& out, const Collection& collection) {
    Size largest;
    for (const Entry& entry : collection.entries) {
        largest.rows = std::max(largest.rows, entry.board.size().rows);
        largest.cols = std::max(largest.cols, entry.board.size().cols);
    }
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n";
    write_element(out, "  ", "Title", collection.title);
    write_element(out, "  ", "Description", collection.notes);
    out << "  <LevelCollection";
    write_attribute(out, "Copyright", collection.author);
    out << " MaxWidth=\"" << largest.cols << "\" MaxHeight=\"" << largest.rows << "\">\n";
    for (const Entry& entry : collection.entries) write_level(out, entry);
    out << "  </LevelCollection>\n</SokobanLevels>\n";
}

} // namespace warren::formats
