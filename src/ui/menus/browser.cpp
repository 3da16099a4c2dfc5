#include "ui/menus/endless.hpp"
#include "ui/menus/levels.hpp"
#include "ui/menus/list.hpp"
#include "ui/menus/places.hpp"
#include "ui/menus/preview.hpp"
#include "ui/menus/progress.hpp"
#include "ui/stored_levels.hpp"
#include "ui/task.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/prompt.hpp"
#include "warren/core/text.hpp"
#include "warren/formats/read.hpp"
#include "warren/ui/start.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace warren::ui {
namespace {

using Kind = Shelf::Kind;

/// What reading a shelf gave. Neither, if it was too large to read unasked.
struct Reading {
    SharedCollection collection{};
    std::string error{};
};

Reading read_shelf(const Places& places, const Shelf& shelf) {
    try {
        return {load_source(places, shelf.source)};
    } catch (const formats::ReadError& error) {
        return {nullptr, formats::located(shelf.title, error.place(), error.what())};
    }
}

struct Listing {
    std::vector<Shelf> shelves{};
    std::string error{};
};

/// Collections to choose from. Folders are listed and files are read in the background, and only
/// the file under the cursor is read.
class Browser : public ListScreen {
public:
    /// Shows `shelves` at once, and then whatever `list` finds.
    Browser(App& app, std::string title, std::vector<Shelf> shelves,
            std::function<std::vector<Shelf>(const Places&, const std::stop_token&)> list = {})
        : ListScreen(app), title_(std::move(title)), places_(places_for(app.settings())),
          shelves_(std::move(shelves)), listing_(app.waker()), reader_(app.waker()) {
        if (!list) return;
        listing_.start([list = std::move(list), places = places_](const std::stop_token& stop) {
            try {
                return Listing{list(places, stop)};
            } catch (const formats::ReadError& error) {
                return Listing{{}, error.what()};
            }
        });
    }

    void update() override {
        if (auto listing = listing_.take()) {
            const bool first = shelves_.empty();
            std::ranges::move(listing->shelves, std::back_inserter(shelves_));
            if (first) reading_.error = listing->error;
            if (first) choose(0);
        }
        if (auto reading = reader_.take()) {
            reading_ = std::move(*reading);
            if (std::exchange(wanted_, false) && reading_.collection) enter();
        }
    }

    void draw(Canvas& canvas) override {
        draw_status(canvas, title_);
        if (shelves_.empty()) {
            if (!reading_.error.empty()) return draw_panel(canvas, {{{reading_.error, Ink::Bad}}});
            return draw_panel(canvas, {{{listing_.running() ? "Reading..." : "No files here"}}});
        }
        const Rect pane = draw_list(canvas);
        const SharedCollection collection = shown();
        if (!collection) return draw_preview(canvas, pane, nullptr, {explanation()});
        const std::string& author = collection->author;
        draw_preview(
            canvas, pane, &collection->entries[first_unsolved(app().store(), *collection)],
            {{shelf().kind == Kind::Endless ? collection->entries[0].title : heading(), Ink::Title},
             {shelf().kind == Kind::Endless ? "" : tally_of(chosen(), *collection)},
             {author.empty() ? "" : "by " + author, Ink::Faint},
             {collection->notes, Ink::Faint}});
    }

    /// Opens the chosen row, as soon as it has been read.
    void enter() {
        if (shelves_.empty()) return;
        tallies_.clear();
        if (shelf().kind == Kind::Endless) return open_endless(app());
        if (shelf().kind == Kind::AskPath) return ask_path();
        if (shelf().kind == Kind::Folder) return open_folder(app(), shelf().source);
        if (const SharedCollection collection = shown())
            return open_level_list(app(), heading(), {collection, 0, shelf().source});
        reading_ = {};
        wanted_ = true;
        reader_.start([places = places_, shelf = shelf()](const std::stop_token&) {
            return read_shelf(places, shelf);
        });
        update();
    }

private:
    [[nodiscard]] const Shelf& shelf() const { return shelves_[chosen()]; }
    [[nodiscard]] int count() const override { return static_cast<int>(shelves_.size()); }
    [[nodiscard]] bool is_heading(int index) const override {
        return shelves_[index].kind == Kind::Heading;
    }

    [[nodiscard]] SharedCollection shown() const {
        if (shelf().kind == Kind::Endless) {
            const auto current = current_endless(app());
            return current ? current->collection : nullptr;
        }
        return shelf().collection ? shelf().collection : reading_.collection;
    }

    [[nodiscard]] std::string heading() const {
        const SharedCollection collection = shown();
        return collection && !collection->title.empty() ? collection->title : shelf().title;
    }

    [[nodiscard]] Span explanation() const {
        if (!reading_.error.empty()) return {reading_.error, Ink::Bad};
        switch (shelf().kind) {
        case Kind::Endless: return {"One new level after another, harder as you go."};
        case Kind::AskPath: return {"Play Sokoban levels or mazes from anywhere on this computer."};
        case Kind::Folder: return {"A folder.", Ink::Faint};
        default: return {reader_.running() ? "Reading..." : "A large file.", Ink::Faint};
        }
    }

    const std::string& tally_of(int index, const formats::Collection& collection) {
        std::string& text = tallies_[index];
        if (text.empty()) text = tally(app().store(), collection);
        return text;
    }

    Row row(int index) override {
        const Shelf& item = shelves_[index];
        std::string note = item.collection ? tally_of(index, *item.collection) : "";
        if (note.ends_with(" solved")) note.resize(note.rfind(' '));
        return {item.title, note};
    }

    void arrived() override {
        reader_.cancel();
        reading_ = {};
        wanted_ = false;
        if (shelf().kind != Kind::Levels || shelf().collection) return;
        reader_.start([places = places_, shelf = shelf()](const std::stop_token&) {
            return is_large(shelf.source) ? Reading{} : read_shelf(places, shelf);
        });
        update();
    }

    std::string open_path(const std::string& typed) {
        try {
            const Shelf found = shelf_at(places_, typed.empty() ? "." : typed);
            if (found.kind == Kind::Folder) {
                open_folder(app(), found.source);
                return {};
            }
            if (is_large(found.source)) return open_large(found);
            const auto [collection, error] = read_shelf(places_, found);
            if (collection)
                open_level_list(app(), collection->title.empty() ? found.title : collection->title,
                                {collection, 0, found.source});
            return error;
        } catch (const formats::ReadError& error) {
            return formats::located(typed, error.place(), error.what());
        }
    }

    /// It gets a browser of its own, which reads it while keys still work.
    std::string open_large(const Shelf& file) {
        auto browser = std::make_unique<Browser>(app(), printable(file.source), std::vector{file});
        Browser& opened = *browser;
        app().open(std::move(browser));
        opened.enter();
        return {};
    }

    void ask_path() {
        app().open(std::make_unique<Prompt>(
            app(), Prompt::Question{"Open a file or folder",
                                    "Type its path. Tab completes a name, and ~ is your home.", "",
                                    [this](auto& text) { return open_path(text); },
                                    [this](auto& text) { return completed(places_, text); }}));
    }

    Commands commands() override {
        return {{Action::Confirm, "open", "open the collection or folder", [this] { enter(); }}};
    }

    [[nodiscard]] std::optional<Guide> guide() const override {
        if (!places_.any_path)
            return Guide{"left and right turn a page", {}, "Choose a collection, then a level."};
        std::string text = "Choose a collection, then a level. The browser looks in:\n";
        for (const Place& place : places_.listed) text += "\n" + printable(place.folder);
        return Guide{"left and right turn a page", {}, text};
    }

    std::string title_;
    Places places_;
    std::vector<Shelf> shelves_;
    std::map<int, std::string> tallies_;
    Task<Listing> listing_;
    Task<Reading> reader_;
    Reading reading_;
    bool wanted_ = false; ///< Whether to open the collection when it has been read.
};

/// They come already read, because the store serves only this thread.
void add_stored(store::Store& store, std::vector<Shelf>& shelves) {
    const std::vector<std::string> names = stored_names(store);
    if (!names.empty()) shelves.push_back({Kind::Heading, "Your levels"});
    for (const std::string& name : names)
        if (const auto collection = stored_collection(store, stored_source(name)))
            shelves.push_back({Kind::Levels, name, stored_source(name), collection});
}

} // namespace

void open_sokoban(App& app) {
    std::vector<Shelf> shelves = builtin_shelves();
    shelves.insert(shelves.end() - 1, {Kind::Endless, "Endless"});
    if (places_for(app.settings()).any_path)
        shelves.push_back({Kind::AskPath, "Open a file or folder..."});
    add_stored(app.store(), shelves);
    app.open(std::make_unique<Browser>(app, "Collections", std::move(shelves), installed_shelves));
}

void open_folder(App& app, const std::string& folder) {
    // A guest is not told where on the host a folder is.
    const std::string title = app.settings().guest ? folder.substr(folder.rfind('/') + 1) : folder;
    app.open(std::make_unique<Browser>(app, printable(title), std::vector<Shelf>{},
                                       [folder](const Places& places, const std::stop_token& stop) {
                                           return folder_shelves(places, folder, stop);
                                       }));
}

} // namespace warren::ui
