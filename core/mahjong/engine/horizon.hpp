#pragma once

// The rest of the round as tables: what the others do in each lap, and what each discard will risk. It knows nothing
// of the player's hand. Entry `t` of a curve belongs to the discard after which `t` draws are left, and to its lap.

#include "mahjong/engine/pace.hpp"
#include "mahjong/engine/stakes.hpp"

namespace haisai::mahjong::engine {

enum Stance : std::uint8_t { free_to_fold, in_riichi, stance_count };

template <class T>
using ByStance = std::array<T, stance_count>;

/// Where the round stands once a move is made and nobody has won on it.
struct Setting {
    int tiles_left;
    /// The others' turns before the player draws: none after a kan.
    int turns_to_draw;
    /// Kans whose indicators are still face down.
    int new_indicators = 0;
    int new_norths = 0;
    /// A riichi made with the move is a double riichi.
    bool is_first_turn = false;
    /// The move let this tile go by, so a hand that waits on it is furiten for a time.
    TileSet passed;

    bool operator==(const Setting&) const = default;
};

/// A discard as the tables know it: a kind, then a kind that the player has already got through, then any tile.
using Slot = int;
[[nodiscard]] constexpr Slot passed_slot(Kind kind) { return kind_count + kind; }
inline constexpr Slot any_tile = 2 * kind_count;
inline constexpr int slot_count = any_tile + 1;

/// The others' turns between two of the player's own.
struct Lap {
    /// The chance that an opponent wins in it, and that a calm table is alarmed after it.
    Both ends{};
    float alarm = 0;
    float discards = 0;

    /// What `after`, by the mood that the lap leaves, is worth by the mood that it finds.
    [[nodiscard]] Both before(Both after) const { return after + Both{alarm * (after[alarmed] - after[calm]), 0}; }
    /// The same the other way, for a chance that flows through it.
    [[nodiscard]] Both after(Both before) const { return before + Both{-alarm, alarm} * before[calm]; }
};

/// One figure of each ending that isn't the player's win, times its chance.
struct Losses {
    /// An opponent's win in the lap.
    ByStance<Curve> to_others{};
    /// Dealing in with a tile just drawn; and with each slot, for a hand that is free to fold.
    ByStance<Curve> by_drawn_tile{};
    std::array<Curve, slot_count> by_discard{};
    /// An exhaustive draw, without tenpai and with it.
    ByStance<std::array<Both, 2>> at_draw{};
};

class Horizon {
public:
    /// `stakes` are those of a hand that stays as it is, and of one in riichi. Both outlive it.
    Horizon(const Scene& scene, const Setting& setting, const PaceNetwork& network,
            const ByStance<const Stakes*>& stakes);

    /// The player's own draws left.
    [[nodiscard]] int draws() const { return draws_; }
    [[nodiscard]] int tiles_left(int draws) const { return last_lap_ + draws * scene_.rules.players; }
    [[nodiscard]] const Lap& lap(Stance stance, int draws) const { return laps_[stance][draws]; }
    /// The chance of dealing in.
    [[nodiscard]] const Curve& risk(Slot slot) const { return risks_[slot]; }
    [[nodiscard]] const Curve& risk_of_drawn_tile(Stance stance) const { return drawn_risks_[stance]; }
    /// How many opponents wait, about.
    [[nodiscard]] const Curve& waiting() const { return waiting_; }

    [[nodiscard]] Losses losses(Figure figure) const;

private:
    /// One opponent, for one stance of the player.
    struct Course {
        Curve tsumo{};
        Curve ron{};
        Curve readiness{};
        Both tenpai_at_draw{};
        /// By the mood: its win by each payer, and the player's dealing in with a dora.
        std::array<std::array<Worth, payer_count>, 2> wins;
        std::array<Worth, 2> dora_wins;
    };

    void follow(Stance stance, int opponent, const PaceNetwork& network);
    void price(Stance stance, int opponent, Both ron_points, Both tsumo_points);
    /// The share of its turns that an opponent has in a lap: the first and the last lap may be short.
    [[nodiscard]] bool plays_in(int opponent, int draws) const;
    /// For each slot, the sum over the opponents of their chance of winning on it times `weight(course, is_dora)`.
    template <class Weight>
    void sum_discards(std::array<Curve, slot_count>& slots, ByStance<Curve>& drawn, const Weight& weight) const;

    const Scene& scene_;
    Setting setting_;
    ByStance<const Stakes*> stakes_;
    int draws_;
    int last_lap_;
    SmallVector<Stance, stance_count> stances_;
    ByStance<std::array<Course, max_seats - 1>> courses_;
    ByStance<std::array<std::array<Worth, 2>, 2>> exhaustive_draws_;
    ByStance<std::array<Lap, most_draws + 1>> laps_;
    std::array<Curve, slot_count> risks_{};
    ByStance<Curve> drawn_risks_{};
    Curve waiting_{};
};

/// How many times as much an opponent's hand is worth with this many more indicators, each of which adds a han four
/// times in ten.
[[nodiscard]] float growth_by_indicators(const Profile& profile, int indicators);

}  // namespace haisai::mahjong::engine
