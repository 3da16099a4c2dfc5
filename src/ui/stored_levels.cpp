#include "ui/stored_levels.hpp"

#include "warren/formats/read.hpp"
#include "warren/ui/start.hpp"

#include <algorithm>
#include <sstream>

namespace warren::ui {
namespace {

/// The store cannot list its keys, so this setting does, a name to a line.
constexpr const char* index_setting = "stored-files";
constexpr std::string_view prefix = "stored:";

} // namespace

std::vector<std::string> stored_names(store::Store& store) {
    std::istringstream index(store.setting(index_setting).value_or(""));
    std::vector<std::string> names;
    for (std::string name; std::getline(index, name);) names.push_back(name);
    std::ranges::sort(names);
    return names;
}

std::optional<std::string> stored_file(store::Store& store, const std::string& name) {
    const auto file = store.load(stored_source(name));
    return file ? std::optional(file->state) : std::nullopt;
}

bool store_file(store::Store& store, const std::string& name, std::string_view bytes) {
    store.save({stored_source(name), name, "", std::string(bytes), false});
    if (stored_file(store, name) != bytes) return false;
    const auto listed = [&] { return std::ranges::count(stored_names(store), name) > 0; };
    if (!listed())
        store.set(index_setting, store.setting(index_setting).value_or("") + name + '\n');
    if (listed()) return true;
    store.forget(stored_source(name));
    return false;
}

std::string stored_source(const std::string& name) {
    return std::string(prefix) + name;
}

std::shared_ptr<const formats::Collection> stored_collection(store::Store& store,
                                                             const std::string& source) {
    const auto file = source.starts_with(prefix) ? store.load(source) : std::nullopt;
    if (!file) return nullptr;
    auto collection = std::make_shared<formats::Collection>();
    try {
        *collection = formats::read(file->state);
    } catch (const formats::ReadError& fault) {
        collection->entries.emplace_back().problems.push_back({fault.place(), fault.what()});
    }
    title_after_file(*collection, file->title);
    return collection;
}

} // namespace warren::ui
