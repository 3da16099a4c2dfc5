#include "warren/formats/read.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <sys/stat.h>
#include <system_error>

namespace warren::formats {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void fail(std::string_view action) {
    const std::string cause = std::generic_category().message(errno);
    throw ReadError(nowhere, fmt::format("cannot {}: {}", action, cause));
}

void check_size(std::size_t bytes) {
    if (bytes > max_file_bytes)
        throw ReadError(nowhere, fmt::format("the file is over {} MiB", max_file_bytes >> 20));
}

std::string read_bytes(std::FILE* file) {
    std::string bytes;
    if (struct stat status{}; ::fstat(::fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        check_size(status.st_size);
        bytes.reserve(status.st_size);
    }
    std::vector<char> chunk(std::size_t{1} << 16);
    while (std::feof(file) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file);
        if (std::ferror(file) != 0) fail("read");
        check_size(bytes.size() + count);
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

} // namespace

Collection read_file(const std::string& path, const ReadOptions& options) {
    if (path == "-") return read(read_bytes(stdin), options);
    const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
    if (!file) fail("open");
    return read(read_bytes(file.get()), options);
}

} // namespace warren::formats
