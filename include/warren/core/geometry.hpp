#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace warren {

/// A position, or the offset between two. Rows grow downwards.
struct Point {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.col + b.col}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.col - b.col}; }
};

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.row >= 0 && p.col >= 0 && p.row < rows && p.col < cols;
    }
    [[nodiscard]] constexpr bool on_edge(Point p) const {
        return p.row == 0 || p.col == 0 || p.row == rows - 1 || p.col == cols - 1;
    }
    [[nodiscard]] constexpr std::size_t area() const {
        return static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
    }
    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    Point corner;
    Size size;

    [[nodiscard]] constexpr bool contains(Point p) const { return size.contains(p - corner); }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Every point of a size in reading order: `for (Point p : Points(size))`.
class Points {
public:
    struct Iterator {
        Point at;
        int cols = 0;

        constexpr Point operator*() const { return at; }
        constexpr Iterator& operator++() {
            if (++at.col == cols) at = {at.row + 1, 0};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit Points(Size size) : size_(size.rows > 0 && size.cols > 0 ? size : Size{}) {}
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size_.cols}; }
    [[nodiscard]] constexpr Iterator end() const { return {{size_.rows, 0}, size_.cols}; }

private:
    Size size_;
};

/// Clockwise, so that turning is addition.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down,
                                       Direction::Left};

using Route = std::vector<Direction>;

constexpr int index(Direction d) {
    return static_cast<int>(d);
}
constexpr Direction turn_right(Direction d) {
    return directions[(index(d) + 1) % 4];
}
constexpr Direction opposite(Direction d) {
    return static_cast<Direction>(index(d) ^ 2);
}
constexpr Direction turn_left(Direction d) {
    return opposite(turn_right(d));
}

constexpr Point offset(Direction d) {
    constexpr std::array<Point, 4> offsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    return offsets[index(d)];
}
constexpr Point operator+(Point p, Direction d) {
    return p + offset(d);
}
constexpr Point operator-(Point p, Direction d) {
    return p - offset(d);
}

/// Steps between two points on an empty grid.
constexpr int distance(Point a, Point b) {
    const Point d = a - b;
    return (d.row < 0 ? -d.row : d.row) + (d.col < 0 ? -d.col : d.col);
}

/// The direction's lower-case letter in LURD notation.
constexpr char letter(Direction d) {
    return "urdl"[index(d)];
}

/// The direction of a LURD letter in either case.
std::optional<Direction> direction_of(char c);

std::string letters(std::span<const Direction> route);

/// `ROW,COL`, as messages and options write a position.
std::string to_string(Point p);

} // namespace warren
