#pragma once

#include <cstdint>

#include "mahjong/shape/waits.hpp"

namespace haisai::mahjong {

/// How a hand was won.
struct WinFlags {
    bool tsumo = false;
    bool riichi = false;
    /// Counts in place of `riichi`.
    bool double_riichi = false;
    bool ippatsu = false;
    bool rinshan = false;
    bool chankan = false;
    /// Haitei or houtei.
    bool last_tile = false;
    /// Tenhou or chiihou; by ron, renhou.
    bool first_draw = false;

    [[nodiscard]] bool in_riichi() const { return riichi || double_riichi; }
};

/// What the scorer needs, already checked: 14 tiles with each call counted as three, and flags that agree with them.
/// It is a view, to be made where it is passed.
struct WinningHand {
    /// The winning tile included.
    const Counts& concealed;
    Kind winner;
    const Calls& calls;
    Wind round;
    Wind seat;
    WinFlags flags;
    const Rules& rules;
};

/// One way to split the concealed tiles, with one place for the winning tile.
struct WinReading {
    Form form = Form::standard;
    /// Of the standard form only.
    StandardReading split{};
    /// Which of the split's sets the winning tile finished; -1 for none, as when it finished a pair.
    int winning_set = -1;
    WaitShape wait = WaitShape::single;

    /// A triplet finished by ron counts as open.
    [[nodiscard]] bool is_concealed(int set, bool tsumo) const { return tsumo || set != winning_set; }
};

}  // namespace haisai::mahjong
