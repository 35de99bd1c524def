#pragma once

// What a reason can say. Each compares two rows, the better and the worse, and holds only what the rows don't: any
// figure that it speaks of is in them.

#include <variant>

#include "mahjong/danger/safety.hpp"
#include "mahjong/engine/advice.hpp"

namespace haisai::mahjong {

/// What one opponent's discards and calls say of a tile.
struct TileSafety {
    Wind seat;
    bool riichi;
    int calls;
    SafetyLabel label;
    /// The safe tiles that make it suji, or the scarce ones that make its wall.
    TileSet tiles;
    /// The copies that lie face up.
    int out;
    /// The opponent seems to be making a flush that the tile fits.
    bool fits_flush;
};

/// What a discard takes out of the hand.
struct DiscardRole {
    /// `idle` has no neighbour, and without `spare` every block still stands. `sixth_block` is the weakest of six.
    enum class Role : std::uint8_t { idle, spare, sixth_block, only_pair, block } role;
    /// The block that it leaves or breaks.
    std::vector<Tile> block;
};

namespace because {

struct OnlyMove {
    static constexpr std::string_view key = "only-move";
};

/// The two are too close to call.
struct Even {
    static constexpr std::string_view key = "even";
};

/// The hand is complete, but has no yaku to win with.
struct Complete {
    static constexpr std::string_view key = "complete";
};

/// The better move takes the win.
struct Wins {
    static constexpr std::string_view key = "wins";
};

/// One of the two ends the round with nine terminals.
struct Aborts {
    static constexpr std::string_view key = "aborts";
};

/// The better move has fewer points or declines a win, and leads by its chance of this place: a lower one if it is the
/// last.
struct Place {
    static constexpr std::string_view key = "place";
    int place;
    /// In the last round: a ron of this much from anyone secures the place `secured`, and the better move has it. It
    /// is 0 where any win does.
    std::optional<int> enough;
    std::optional<int> secured;
};

/// The better discard deals in less. Both readings are against the opponent who makes most of the difference.
struct Safer {
    static constexpr std::string_view key = "safer";
    std::optional<TileSafety> better;
    std::optional<TileSafety> worse;
    /// The worse discard is riskier than its `pushLimit`.
    bool is_past_limit;
};

/// The better discard is the riskier, and the hand is worth it.
struct Pushes {
    static constexpr std::string_view key = "pushes";
    Wind seat;
    bool riichi;
};

/// The better discard wins more often, by this measure of its shape.
struct Shape {
    static constexpr std::string_view key = "shape";
    /// `wait` and `accepted` are `left` at tenpai and before it; `reshapes` is a step back to a wider hand. With
    /// `win` no count tells them apart.
    enum class Measure : std::uint8_t { shanten, reshapes, wait, accepted, good_waits, win } measure;
    DiscardRole better;
    DiscardRole worse;
    /// The tiles that only the better one accepts.
    TileSet gained;
};

/// Only the worse discard is furiten.
struct InFuriten {
    static constexpr std::string_view key = "furiten";
};

/// Only the worse discard leaves no yaku in sight.
struct WithoutYaku {
    static constexpr std::string_view key = "no-yaku";
};

/// The better move is worth more, since it keeps more dora.
struct KeepsDora {
    static constexpr std::string_view key = "dora";
};

/// ... or since this yaku is likelier.
struct HeadsFor {
    static constexpr std::string_view key = "yaku";
    Yaku yaku;
};

/// The better discard deals in less later on, since it keeps the safer tile that the other throws.
struct KeepsSafeTile {
    static constexpr std::string_view key = "keeps-safe";
};

struct RiichiOrNot {
    static constexpr std::string_view key = "riichi-or-not";
    /// For riichi: there is no `yaku` without it, or it adds `value`. For silence: a `threat`, the hand has `enough`
    /// and wins more often, or it stays `free` to change.
    enum class Cause : std::uint8_t { yaku, value, threat, enough, free } cause;
    /// Of the threat.
    std::optional<Wind> seat;
    bool riichi;
};

struct CallOrNot {
    static constexpr std::string_view key = "call-or-not";
    enum class Cause : std::uint8_t { no_yaku, no_nearer, speed, value, safety, tenpai } cause;
    /// The likely yaku of the pass that the call can't have.
    std::vector<Yaku> gives_up;
};

struct KanOrNot {
    static constexpr std::string_view key = "kan";
    /// The kan is the better move only with `gains`.
    enum class Effect : std::uint8_t { gains, opens_hand, feeds_riichi, breaks_shape, feeds_others } effect;
    /// Of the riichi.
    std::optional<Wind> seat;
};

/// The better move pulls a north.
struct PullsNorth {
    static constexpr std::string_view key = "north";
};

enum class Figure : std::uint8_t { deal_in_now, win, win_points, deal_in, tenpai_at_draw, points, final_points };

/// No plainer cause is known than this figure, which favours the better move.
struct Differs {
    static constexpr std::string_view key = "differs";
    Figure figure;
};

}  // namespace because

using AdviceReason =
    std::variant<because::OnlyMove, because::Even, because::Complete, because::Wins, because::Aborts, because::Place,
                 because::Safer, because::Pushes, because::Shape, because::InFuriten, because::WithoutYaku,
                 because::KeepsDora, because::HeadsFor, because::KeepsSafeTile, because::RiichiOrNot,
                 because::CallOrNot, because::KanOrNot, because::PullsNorth, because::Differs>;

/// Two rows of one position.
struct Rivals {
    const AdviceRow& better;
    const AdviceRow& worse;
};

}  // namespace haisai::mahjong
