#pragma once

// What a hand is worth for every number of draws left.

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "mahjong/value/figures.hpp"

namespace haisai::mahjong::value {

/// The three figures travel as one vector with the merit that choices compare, so they always share a strategy.
using Worth = float __attribute__((vector_size(16)));
enum Lane : std::uint8_t { tenpai_lane, win_lane, value_lane, merit_lane };

/// By the draws left.
using Curve = std::array<Worth, max_draws + 1>;

/// Curves in a fixed amount of memory: a key, which is never 0, takes its one place from whichever had it.
class RecentCurves {
public:
    struct Place {
        std::uint64_t key = 0;
        /// In the place's own room, or one that lasts.
        const Worth* curve = nullptr;
        /// The searches under way that read it. It can't be taken from them.
        int readers = 0;
    };

    [[nodiscard]] Place& place_of(std::uint64_t key) { return places_[key % count]; }
    [[nodiscard]] Curve& room_of(std::uint64_t key) { return rooms_[key % count]; }

private:
    static constexpr std::size_t count = 1 << 14;

    std::vector<Place> places_ = std::vector<Place>(count);
    std::unique_ptr<Curve[]> rooms_ = std::make_unique_for_overwrite<Curve[]>(count);
};

}  // namespace haisai::mahjong::value
