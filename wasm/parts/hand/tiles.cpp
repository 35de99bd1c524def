#include "mahjong.hpp"
#include "mahjong/game/discarding.hpp"
#include "mahjong/shape/practice.hpp"
#include "mahjong/table/progress.hpp"
#include "mahjong/table/turn.hpp"

namespace haisai::wasm {

struct CallView {
    SmallVector<Tile, 4> tiles;
    bool closed;
};

/// In the order written.
struct Parsed {
    std::vector<Tile> tiles;
    std::vector<CallView> calls;
    /// Present when the text was a link to Tenhou's calculator for the standard form alone.
    bool standard_only;
    /// Present when the text names a dora, as in "ドラ東": its indicators, ready for a position's `dora`.
    std::vector<Tile> indicators;
    /// Present when the text could be read in another way too.
    std::vector<Assumption> assumed;
};
template <>
constexpr Layout layout<Parsed>{.required = "tiles calls", .omits_empty = true};

/// A position laid out for showing.
struct Inspection {
    /// Sorted, without the drawn tile.
    SmallVector<Tile, full_hand> tiles;
    std::optional<Tile> drawn;
    std::vector<CallView> calls;
    /// The concealed tiles that may be discarded: in riichi, only the drawn one.
    HeldTiles discardable;
    /// False with 3n concealed tiles, which `analyze` refuses.
    bool playable;
    /// How many more tiles fit; a call takes three.
    int room;
    /// The tiles that a short hand lacks: to 14 if it has drawn, else to 13.
    int missing;
    /// What each indicator points to.
    std::vector<Tile> dora;
    /// The unseen copies of each tile. Those of a five include its red one.
    Dictionary<int> left;
    int unseen;
    Wind round;
    Wind seat;
    Rules rules;
    /// These five as the position gives them, or else as its rivers suggest.
    int round_number;
    int honba;
    int sticks;
    ScoresText scores;
    int tiles_left;
};

/// What a discard changes in a position.
struct Discarded {
    Hand hand;
    std::string river;
    std::string passed;
    std::optional<int> riichi;
    bool ippatsu;
};
template <>
constexpr Layout layout<Discarded>{.required = "hand river passed", .omits_empty = true};

struct DrawOptions {
    Seed seed;
};
template <>
constexpr Layout layout<DrawOptions>{.required = "seed"};

struct RandomHandOptions {
    Seed seed;
    /// 13 tiles of one suit that are tenpai, instead of 14 from a full wall.
    bool one_suit_tenpai = false;
    Rules rules;
};
template <>
constexpr Layout layout<RandomHandOptions>{.required = "seed"};

namespace {

CallView call_view(const Call& call) { return {call.tiles, !call.is_open()}; }

Checked<Parsed> parse(const std::string& text, const std::optional<Rules>& rules) {
    const auto notation = parse_with_dora(text);
    if (!notation) return in_field(notation.error(), "text");
    return Parsed{.tiles = notation->loose_tiles(),
                  .calls = mapped(notation->calls, [](const WrittenCall& each) { return call_view(each.call); }),
                  .standard_only = notation->standard_only,
                  .indicators = indicators_in(*notation, rules.value_or(Rules{})),
                  .assumed = notation->assumed};
}

std::string to_mpsz(const Notation& notation) {
    std::string written = write_tiles(notation.loose_tiles());
    for (const WrittenCall& call : notation.calls) written += write_call(call.call);
    return written;
}

Dictionary<int> copies_left(const Unseen& unseen, const Rules& rules) {
    Dictionary<int> left;
    for (const Kind kind : kinds_in_wall(rules)) {
        if (is_five(kind)) left.entries.emplace_back(tile_name(Tile(kind, true)), unseen.has_red(kind) ? 1 : 0);
        left.entries.emplace_back(tile_name(kind), unseen.counts[kind]);
    }
    return left;
}

Inspection inspect(const UnfinishedPosition& position) {
    const Hand& hand = position.hand;
    const Unseen unseen = unseen_tiles(position);
    return {.tiles = hand.sorted_without_draw(),
            .drawn = hand.has_drawn() ? std::optional(hand.tiles.back()) : std::nullopt,
            .calls = mapped(hand.calls, call_view),
            .discardable = discardable(position),
            .playable = require_playable(hand).has_value(),
            .room = full_hand - hand.size(),
            .missing = hand.missing(),
            .dora = mapped(position.indicators,
                           [&](Tile indicator) { return Tile(dora_of(indicator.kind(), position.rules)); }),
            .left = copies_left(unseen, position.rules),
            .unseen = unseen.total(),
            .round = position.round,
            .seat = position.seat,
            .rules = position.rules,
            .round_number = position.round_number,
            .honba = position.honba,
            .sticks = sticks_of(position),
            .scores = write_scores(scores_of(position), position.rules),
            .tiles_left = tiles_left_of(position)};
}

Checked<Discarded> discard(const Position& position, Tile tile) {
    return after_discard(position, tile).transform([](const Position& after) {
        return Discarded{after.hand, write_tiles(after.discards.river), write_tiles(after.discards.passed),
                         after.discards.riichi, after.discards.ippatsu};
    });
}

Checked<Tile> draw_at_random(const Position& position, DrawOptions options) {
    Random random(options.seed.value);
    return random_draw(position, random);
}

Hand hand_at_random(const RandomHandOptions& options) {
    Random random(options.seed.value);
    return options.one_suit_tenpai ? random_one_suit_tenpai(random) : random_hand(random, options.rules);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tiles) {
    /// Reads any notation, with any number of tiles.
    bind<parse>("parse", "text", "rules");
    /// Rewrites any notation in mpsz, keeping the order.
    bind<to_mpsz>("toMpsz", "text");
    /// Checks a position of any hand size up to 14, and lays it out.
    bind<inspect>("inspect", "position");
    bind<discard>("discard", "position", "tile");
    /// One of the unseen tiles, for a hand of 3n+1 tiles.
    bind<draw_at_random>("randomDraw", "position", "options");
    /// 14 tiles from a full wall, or 13 of one suit that are tenpai. One seed always gives the same hand.
    bind<hand_at_random>("randomHand", "options");
}

}  // namespace haisai::wasm
