#pragma once

#include "ui/editor/document.hpp"
#include "ui/editor/shelf.hpp"

namespace warren::ui::editor {

/// One attempt to save a sketch, with the questions on the way. The open question keeps it alive.
class Saver : public std::enable_shared_from_this<Saver> {
public:
    /// `done` is told where the sketch went. It is not called if the player gives up.
    Saver(App& app, Sketch sketch, Origin origin, std::function<void(const Origin&)> done)
        : app_(&app), shelf_(shelf_for(app)), sketch_(std::move(sketch)),
          origin_(std::move(origin)), done_(std::move(done)) {}

    /// Saves to where it came from, if it has a name.
    void save();
    void ask_name(std::string error = {});

private:
    using File = std::optional<std::string>;

    /// Runs a step, and asks for another name if it is refused.
    void attempt(const std::string& name, const std::function<void()>& step);
    void save_to(const std::string& path);
    void ask_about(const std::string& path, const File& file);
    /// As level `index` of `file`, which is what the path held, or alone if there is no index.
    void write(const std::string& path, const File& file, std::optional<std::size_t> index);
    [[nodiscard]] formats::Entry credits() const;

    App* app_;
    std::unique_ptr<Shelf> shelf_;
    Sketch sketch_;
    Origin origin_;
    std::function<void(const Origin&)> done_;
};

} // namespace warren::ui::editor
