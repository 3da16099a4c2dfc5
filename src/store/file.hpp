#pragma once

#include "store/notices.hpp"
#include "store/rows.hpp"

#include <filesystem>

namespace warren::store {

/// One thread's way to `warren.db`. It connects when first needed, follows the name when another
/// process replaces the file, and sets a damaged file aside. It tries a lock only briefly.
class File {
public:
    File(const Store::Options& options, Notices& notices);

    /// Calls `reading`, unless there is no store yet. Throws.
    void read(const std::function<void(const Rows&)>& reading);
    /// Writes `changes`, and any parked ones, all or nothing. Throws.
    void write(const Changes& changes);
    /// Makes what was written outlast a power cut too. It keeps no other process waiting.
    void sync();

    /// Tells the player why progress could not be `done`: "read" or "saved".
    void complain(std::string_view done, const std::exception& error) const;

private:
    void attempt(const std::function<void()>& work);
    bool connect(Database::Mode mode);
    bool connect_to_read();
    void disconnect();
    void commit(const Changes& changes);
    void set_aside();

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::string player_;
    Notices* notices_;
    std::optional<Database> database_;
    std::uint64_t inode_ = 0; ///< Of the file that was last opened.
    bool has_tables_ = false;
    bool frozen_ = false;
    bool logging_ = false;
    bool read_before_ = false;
};

} // namespace warren::store
