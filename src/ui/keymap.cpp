#include "warren/ui/keymap.hpp"

#include "warren/core/text.hpp"

#include <algorithm>

namespace warren::ui {
namespace {

using Kind = Key::Kind;

struct NamedKey {
    std::string_view name;
    Key key;
};

constexpr std::array named_keys{
    NamedKey{"Up", {Kind::Up}},         NamedKey{"Right", {Kind::Right}},
    NamedKey{"Down", {Kind::Down}},     NamedKey{"Left", {Kind::Left}},
    NamedKey{"Enter", {Kind::Enter}},   NamedKey{"Esc", {Kind::Escape}},
    NamedKey{"Tab", {Kind::Tab}},       NamedKey{"Backspace", {Kind::Backspace}},
    NamedKey{"Del", {Kind::Delete}},    NamedKey{"Home", {Kind::Home}},
    NamedKey{"End", {Kind::End}},       NamedKey{"PgUp", {Kind::PageUp}},
    NamedKey{"PgDn", {Kind::PageDown}}, NamedKey{"Space", Key::typed(U' ')},
};

struct Default {
    Action action;
    std::string_view keys;
};

constexpr std::array defaults{
    Default{Action::Up, "Up w k 8"},     Default{Action::Right, "Right d l 6"},
    Default{Action::Down, "Down s j 2"}, Default{Action::Left, "Left a h 4"},
    Default{Action::Confirm, "Enter"},   Default{Action::Pick, "g"},
    Default{Action::Replay, "e"},        Default{Action::Paste, "t"},
    Default{Action::Export, "c"},        Default{Action::Mark, "f"},
    Default{Action::Return, "'"},        Default{Action::Mouse, "%"},
    Default{Action::Back, "Esc"},        Default{Action::Quit, "q"},
    Default{Action::Help, "?"},          Default{Action::Map, "m"},
    Default{Action::Overlay, "o"},       Default{Action::Method, "f"},
    Default{Action::Watch, "v"},         Default{Action::Pause, "Space"},
    Default{Action::Step, "."},          Default{Action::Faster, "+ ="},
    Default{Action::Slower, "-"},        Default{Action::Undo, "u Backspace"},
    Default{Action::Redo, "y"},          Default{Action::Restart, "r"},
    Default{Action::Next, "n"},          Default{Action::Previous, "p"},
    Default{Action::Bell, "b"},          Default{Action::Info, "i"},
    Default{Action::Retreat, "z"},       Default{Action::Warnings, "!"},
    Default{Action::Paint, "Space"},     Default{Action::Brush, "Tab"},
    Default{Action::Erase, "Del"},       Default{Action::Pen, "p"},
    Default{Action::Segment, "i"},       Default{Action::Rectangle, "r"},
    Default{Action::Fill, "f"},          Default{Action::Resize, "z"},
    Default{Action::Rotate, "o"},        Default{Action::Mirror, "m"},
    Default{Action::Test, "t"},          Default{Action::Save, "v"},
    Default{Action::SaveAs, "c"},        Default{Action::Explore, "x"},
    Default{Action::Stairs, ">"},        Default{Action::Look, ";"},
    Default{Action::NextThing, "Tab"},   Default{Action::Wait, ". 5"},
    Default{Action::Relics, "i"},        Default{Action::Log, "m"},
};
static_assert(defaults.size() == static_cast<std::size_t>(Action::Count));

Key key_named(std::string_view name) {
    for (const NamedKey& named : named_keys)
        if (named.name == name) return named.key;
    return Key::typed(take_character(name));
}

std::string name_of(Key key) {
    for (const NamedKey& named : named_keys)
        if (named.key == key) return std::string(named.name);
    std::string name;
    append_utf8(name, key.character);
    return name;
}

bool is_capital(Key key) {
    return key.character >= U'A' && key.character <= U'Z';
}

} // namespace

Keymap::Keymap() {
    for (auto [action, names] : defaults) {
        while (!names.empty()) {
            const std::string_view name = names.substr(0, names.find(' '));
            keys_[static_cast<std::size_t>(action)].push_back(key_named(name));
            names = trim(names.substr(name.size()));
        }
    }
}

bool Keymap::matches(Key key, Action action) const {
    if (is_capital(key)) key.character += U'a' - U'A';
    const auto& keys = keys_[static_cast<std::size_t>(action)];
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

std::optional<Heading> Keymap::heading(Key key) const {
    // The first four actions are the directions, in the same order.
    for (const Direction d : directions)
        if (matches(key, static_cast<Action>(d))) return Heading{d, is_capital(key)};
    return std::nullopt;
}

std::string Keymap::label(Action action) const {
    return name_of(keys_[static_cast<std::size_t>(action)].front());
}

std::string Keymap::labels(Action action) const {
    std::string text;
    for (const Key key : keys_[static_cast<std::size_t>(action)])
        text += (text.empty() ? "" : " ") + name_of(key);
    return text;
}

} // namespace warren::ui
