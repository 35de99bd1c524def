#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mahjong/table/rules.hpp"
#include "mahjong/value/concealed.hpp"
#include "mahjong/value/memo.hpp"

namespace haisai::mahjong::value {

/// What a hand's targets, the winning hands nearest to it, have to say of each tile.
struct Targets {
    int shanten = 0;
    /// Some target wants another copy.
    TileSet accepted;
    /// Some target can do without a held copy, so that its discard keeps the shanten.
    TileSet spare;
    /// Some target uses this copy.
    HandCopies used{};
};

/// Finds the targets of hands that share one set of calls. All that it learns is by suit, and is remembered.
class TargetFinder {
public:
    TargetFinder(const Hand& hand, const Rules& rules);
    /// For concealed tiles that are to make this many `sets` and a pair, whatever the calls hold.
    explicit TargetFinder(int sets);

    [[nodiscard]] Targets of(const Concealed& tiles);

private:
    /// A suit's part in a target is 0 to 4 sets, without or with the pair: bit `5 * pair + sets`.
    using Roles = std::uint16_t;

    struct Division {
        std::array<Roles, suit_count> roles;
        int missing;
    };
    struct SuitTargets {
        Copies used;
        std::uint16_t accepted;
        std::uint16_t spare;
    };

    [[nodiscard]] int class_in(int suit, SuitKey key, Copies copies);
    [[nodiscard]] int limited_class(int suit, Copies copies);
    [[nodiscard]] Division divide(const std::array<int, suit_count>& classes) const;
    [[nodiscard]] SuitTargets in_suit(int suit, SuitKey key, Copies copies, Roles roles);
    [[nodiscard]] SuitTargets find_in_suit(int suit, SuitKey key, Copies copies, Roles roles);
    void add_other_forms(const Concealed& tiles, Targets& targets) const;

    int sets_;
    /// The copies of each kind that a target may conceal, and the suits where that is ever less than four.
    Counts limits_;
    std::array<bool, suit_count> limited_{};
    /// The tables' classes, and then those that only a limited suit has.
    std::vector<Distances> classes_;
    Memo<int> limited_classes_;
    QuickMemo<Division> divisions_;
    QuickMemo<SuitTargets> suits_;
};

}  // namespace haisai::mahjong::value
