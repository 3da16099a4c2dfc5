#include "warren/ui/app.hpp"

#include "ui/screen.hpp"

#include <utility>

namespace warren::ui {

App::App(Settings settings, Size size, Charset charset, std::function<void()> wake)
    : settings_(std::move(settings)), size_(size),
      charset_(settings_.ascii ? Charset::Ascii : charset), wake_(std::move(wake)),
      store_({settings_.data_folder, "", wake_}), now_(Clock::now()) {}

App::~App() = default;

bool App::too_small() const {
    return size_.rows < min_size.rows || size_.cols < min_size.cols;
}

void App::update(Clock::time_point now) {
    now_ = now;
    if (!screens_.empty()) screens_.back()->update();
}

void App::press(Key key) {
    if (finished_ || screens_.empty()) return;
    if (!too_small())
        screens_.back()->press(key);
    else if (keys_.matches(key, Action::Quit))
        quit();
}

Canvas App::draw() {
    closed_.clear();
    Canvas canvas(size_, charset_);
    if (too_small()) {
        int row = 0;
        const std::string text = "terminal too small\n(needs " + std::to_string(min_size.cols) +
                                 'x' + std::to_string(min_size.rows) + ')';
        for (const std::string& line : wrapped(text, size_.cols)) canvas.write({row++, 0}, line);
    } else if (!screens_.empty()) {
        screens_.back()->draw(canvas);
        screens_.back()->draw_bar(canvas);
    }
    return canvas;
}

bool App::animating() const {
    return !screens_.empty() && !too_small() && screens_.back()->animating();
}

bool App::take_bell() {
    return std::exchange(bell_, false);
}

void App::open(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    screens_.back()->update();
}

void App::close() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    if (screens_.empty())
        quit();
    else
        screens_.back()->update(); // it heard no news while it was covered
}

void App::replace(std::unique_ptr<Screen> screen) {
    closed_.push_back(std::exchange(screens_.back(), std::move(screen)));
    screens_.back()->update();
}

} // namespace warren::ui
