#include "cli/interactive.hpp"

#include "cli/config.hpp"
#include "warren/term/run.hpp"

namespace warren::cli {

Status interact(const Globals& globals, const std::function<void(ui::App&)>& open) {
    term::run(configured(globals), [&](ui::App& app) {
        ui::open_title(app);
        if (open) open(app);
    });
    return Status::Yes;
}

} // namespace warren::cli
