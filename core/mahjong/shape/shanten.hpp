#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "mahjong/shape/shanten_tables.hpp"
#include "mahjong/table/wall.hpp"

namespace haisai::mahjong {

enum class Form : std::uint8_t { standard, seven_pairs, thirteen_orphans };
enum class Forms : std::uint8_t { all, standard_only };

/// Shanten is the tiles missing to the nearest legal winning hand, less one: -1 is complete, 0 is tenpai.
struct FormShanten {
    int standard;
    /// Absent with a call or in a short hand.
    std::optional<int> seven_pairs;
    std::optional<int> thirteen_orphans;
};

/// Four of a kind is one pair, so seven kinds are needed.
[[nodiscard]] constexpr int seven_pairs_shanten(int kinds, int pairs) { return 6 - pairs + std::max(0, 7 - kinds); }
/// Both counts are of terminals and honours alone.
[[nodiscard]] constexpr int thirteen_orphans_shanten(int kinds, int pairs) { return 13 - kinds - (pairs > 0 ? 1 : 0); }

/// The most copies of each kind that the concealed sets and pair can use. Three players' 1m and 9m make no run, so a
/// fourth copy is as useless as an honour's. Up to three copies, a run is never nearer than a triplet, and the tables
/// hold.
[[nodiscard]] const Counts& useful_copies(const Rules& rules);

/// A hand's shanten, kept up to date a suit at a time while tiles come and go. It holds at most 14 tiles, and aims
/// for the number of sets that the hand it was made from needs.
class ShantenCounter {
public:
    ShantenCounter(const Hand& hand, const Rules& rules, Forms forms = Forms::all);

    void add(Kind kind);
    void remove(Kind kind);

    [[nodiscard]] const Counts& counts() const { return counts_; }
    [[nodiscard]] TileSet held() const { return held_; }
    [[nodiscard]] int shanten() const;
    [[nodiscard]] FormShanten by_form() const;
    /// Of 3n+1 tiles: the draws that bring the hand one step nearer a win.
    /// A fifth copy is no draw: 1111m234p567p789s accepts anything but 1m.
    [[nodiscard]] TileSet accepted() const;

private:
    [[nodiscard]] int standard() const;
    [[nodiscard]] int standard_within_limits() const;
    [[nodiscard]] TileSet accepted_for_standard(int shanten) const;

    const Counts* useful_;
    TileSet in_wall_;
    Counts counts_{};
    /// Of the useful copies alone.
    std::array<SuitKey, suit_count> keys_{};
    /// The kinds held at least once and at least twice.
    TileSet held_;
    TileSet paired_;
    /// The copies of each kind that a winning hand may conceal, where calls block waits. The tables assume four.
    std::optional<Counts> limits_;
    int sets_;
    bool other_forms_;
};

[[nodiscard]] inline int shanten(const Hand& hand, const Rules& rules = {}) {
    return ShantenCounter(hand, rules).shanten();
}

/// Of a hand of 3n+1 tiles; for a tenpai hand these are its waits.
[[nodiscard]] inline TileSet accepted_tiles(const Hand& hand, const Rules& rules = {}) {
    return ShantenCounter(hand, rules).accepted();
}

/// Of a hand of 3n+1 tiles; none unless it is tenpai.
[[nodiscard]] TileSet waits_of(const Hand& hand, const Rules& rules);

}  // namespace haisai::mahjong
