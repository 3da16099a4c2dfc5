#include "ui/maze/race.hpp"

#include "ui/maze/glyphs.hpp"
#include "warren/core/text.hpp"

namespace warren::ui {

void MazeRace::follow(std::span<const int> walked) {
    if (walked.size() != tries_) {
        // A restart can be undone, and the mouse cannot unlearn, so it lives its tries again.
        tries_ = walked.size();
        mouse_ = maze::Mouse(*maze_);
        for (const int steps : walked.first(tries_ - 1)) {
            mouse_.run_to(steps);
            mouse_.restart();
        }
    }
    walked_ = walked.back();
    mouse_.run_to(walked_);
}

Line MazeRace::standing(Charset charset) const {
    if (mouse_.out())
        return {{"The mouse is out, in " + counted(mouse_.steps(), "step") + ".", Ink::Bad}};
    return {{"Race the mouse ", Ink::Faint},
            span_of(glyphs::mouse, charset),
            {tries_ == 1 ? "to the exit. It steps when you do."
                         : "again. It skips the dead ends that it knows.",
             Ink::Faint}};
}

Line MazeRace::verdict() const {
    if (!mouse_.out()) return {{"You beat the mouse.", Ink::Good}};
    if (mouse_.steps() == walked_) return {{"A dead heat with the mouse.", Ink::Good}};
    return {{"The mouse won by " + counted(walked_ - mouse_.steps(), "step") + ".", Ink::Bad}};
}

} // namespace warren::ui
