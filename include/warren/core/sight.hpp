#pragma once

#include "warren/core/bit_grid.hpp"

#include <functional>

namespace warren {

/// The points within `radius` that can be seen from `eye`, by symmetric shadowcasting: if one
/// clear point sees another, that one sees it too. Opaque points are seen but hide what is behind.
BitGrid field_of_view(Size size, Point eye, int radius,
                      const std::function<bool(Point)>& is_opaque);

} // namespace warren
