#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace warren::store {

/// What a failure means for the store, since each calls for its own remedy.
enum class Fault : std::uint8_t { Busy, Damaged, Newer, Unusable };

class Error : public std::runtime_error {
public:
    Error(Fault fault, const std::string& cause) : runtime_error(cause), fault_(fault) {}
    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// SQL that is fixed at compile time, so a value can reach a statement only as a parameter.
struct Sql {
    consteval Sql(const char* literal) : text(literal) {} // NOLINT(*-explicit-*)
    const char* text;
};

/// A value that need not be text.
struct Blob {
    std::string_view bytes;
};

/// One run of a statement. It holds a read lock for as long as it lives.
class Query {
public:
    explicit Query(sqlite3_stmt* statement) : statement_(statement) {}

    /// Each fills the next parameter. Bytes are copied.
    void bind(std::int64_t value);
    void bind(std::string_view text);
    void bind(Blob blob);

    /// Steps to the next row; false when there is none.
    bool next();
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };

    std::unique_ptr<sqlite3_stmt, Reset> statement_;
    int bound_ = 0;
};

/// A connection, for one thread at a time. Every failure is an `Error`.
class Database {
public:
    enum class Mode : std::uint8_t {
        Existing,
        Create,
        Frozen, ///< Reads the main file alone, with no locks and no need to write beside it.
    };

    Database(const std::string& path, Mode mode);

    template <class... Values>
    [[nodiscard]] Query query(Sql sql, const Values&... values) {
        Query result(prepared(sql));
        (result.bind(values), ...);
        return result;
    }

    template <class... Values>
    void run(Sql sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// Runs several statements that take no values.
    void script(Sql sql);

    /// Whether closing may fold the log into the file. It starts off, so that a file that turns
    /// out not to be ours is left as it was.
    void tidy_on_close(bool on);

    /// Undoes the open transaction, if there is one.
    void roll_back() noexcept;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    sqlite3_stmt* prepared(Sql sql);

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

/// Holds the write lock from its start, and undoes all unless it is committed.
class Transaction {
public:
    explicit Transaction(Database& database) : database_(&database) {
        database.run("BEGIN IMMEDIATE");
    }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { database_->roll_back(); }

    void commit() { database_->run("COMMIT"); }

private:
    Database* database_;
};

} // namespace warren::store
