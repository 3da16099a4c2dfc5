#include "ui/level_info.hpp"

#include "ui/menus/pager.hpp"
#include "warren/core/text.hpp"

namespace warren::ui {
namespace {

/// The section of a level or a file. Empty when it has nothing to tell.
template <class Part>
std::string section(const Part& part) {
    std::string text;
    if (!part.title.empty()) text += "Title: " + part.title + '\n';
    if (!part.author.empty()) text += "Author: " + part.author + '\n';
    if (!part.notes.empty()) text += part.notes + '\n';
    return text;
}

} // namespace

void show_info(App& app, const Playlist& playlist) {
    std::vector<Line> lines;
    const auto add = [&](const char* heading, std::string_view text) {
        if (text.empty()) return;
        if (!lines.empty()) lines.emplace_back();
        lines.push_back({{heading, Ink::Key}});
        for (Line& line : paragraphs(trim(text), app.size())) lines.push_back(std::move(line));
    };
    std::string warnings;
    for (const formats::Remark& warning : playlist.entry().warnings)
        warnings += warning.text + '\n';

    add("This level", section(playlist.entry()));
    add("Warnings", warnings);
    add("Its collection", section(*playlist.collection));
    if (lines.empty()) lines = paragraphs("The file gives no credits or notes.", app.size());
    app.open(std::make_unique<Pager>(app, playlist.title(), std::move(lines)));
}

} // namespace warren::ui
