#pragma once

#include <array>
#include <cstdint>

#include "mahjong/table/seats.hpp"

namespace haisai::mahjong::engine {

/// All that is said of an ending. The search decides by `pay` alone.
enum Figure : std::uint8_t {
    pay,
    /// The change of the player's score by the end of the round.
    points,
    /// 1 for its own win, and that hand's points without honba or sticks.
    wins,
    hand_points,
    deals_in,
    /// The chance of each final place, from here on.
    first_place,
    figure_count = first_place + max_seats
};

/// The figures of an ending, or a mean of several.
struct Worth {
    std::array<float, figure_count> figures{};

    [[nodiscard]] float operator[](int figure) const { return figures[figure]; }
    [[nodiscard]] float& operator[](int figure) { return figures[figure]; }
    void add(const Worth& other, float weight) {
        for (int figure = 0; figure < figure_count; ++figure) figures[figure] += weight * other[figure];
    }
};

}  // namespace haisai::mahjong::engine
