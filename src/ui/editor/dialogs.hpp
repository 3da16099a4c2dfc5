#pragma once

#include "ui/screen.hpp"

namespace warren::ui::editor {

struct Answer {
    std::string text;
    std::function<void()> run; ///< Called when the question has closed.
};

/// Asks for one of a few answers. Going back chooses none.
void ask(App& app, std::string title, std::string question, std::vector<Answer> answers);

/// Asks for a size in squares, within the app's limit. An empty answer means `usual`.
void ask_size(App& app, const std::string& explanation, Size usual, int least,
              const std::function<void(Size)>& accept);

} // namespace warren::ui::editor
