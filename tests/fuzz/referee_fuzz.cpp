// The input picks a moment of a seeded game, and then spells events: likely ones mostly, so that many are accepted.
#include <cstdint>
#include <numeric>
#include <ranges>

#include "fuzz/invariants.hpp"
#include "mahjong/table/position_text.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "support/random_players.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// Every eighth moment of one game under each preset, every other game with two hands hidden.
std::vector<Referee> make_moments() {
    std::vector<Referee> moments;
    std::uint64_t seed = 0;
    for (RulePreset preset : rule_presets) {
        preset.rules.length = GameLength::east;
        const bool hides = ++seed % 2 == 0;
        Referee referee(preset.rules);
        int count = 0;
        for (Event event : whimsical_game(preset.rules, seed).events) {
            if (auto* start = std::get_if<event::StartKyoku>(&event); start != nullptr && hides)
                std::ranges::fill(start->tehais | std::views::drop(2), std::array<PrivatePai, dealt_tiles>{});
            if (auto* draw = std::get_if<event::Tsumo>(&event); draw != nullptr && hides && draw->actor >= 2)
                draw->pai = {};
            if (count++ % 8 == 0 || std::holds_alternative<event::Hora>(event)) moments.push_back(referee);
            referee.apply(event).value();
        }
    }
    return moments;
}

class EventSpeller {
public:
    explicit EventSpeller(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    [[nodiscard]] bool has_more() const { return !bytes_.empty(); }

    int below(int count) {
        if (bytes_.empty()) return 0;
        const int byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return byte % count;
    }

    Event next(const Referee& referee) {
        using namespace event;
        const Round& round = referee.round();
        const int current = referee.books().player_at(round.current());
        const int actor = below(3) == 0 ? current : below(max_seats + 1);
        const Moves& moves = referee.moves(actor % max_seats);
        const Move move = moves.empty() || below(4) == 0 ? any_move() : moves[below(static_cast<int>(moves.size()))];
        const SmallVector<Pai, 4> tiles(move.tiles.begin(), move.tiles.end());
        const Tile offered = round.offer() ? round.offer()->tile : any_tile();
        switch (below(16)) {
            case 0:
                return Chi{actor, current, offered, tiles};
            case 1:
                return Pon{actor, current, offered, tiles};
            case 2:
                return Daiminkan{actor, current, offered, tiles};
            case 3:
                return Kakan{actor, tiles.empty() ? Pai(offered) : tiles.front(), tiles};
            case 4:
                return Ankan{actor, tiles};
            case 5:
                return Reach{actor};
            case 6:
                return ReachAccepted{actor};
            case 7:
                return Dora{any_tile()};
            case 8:
                return Hora{actor, current, Indicators(below(3), any_tile())};
            case 9:
                return Ryukyoku{std::string(draw_reason(static_cast<Ending>(below(9))))};
            case 10:
                return below(4) == 0 ? Event(EndGame{}) : Event(EndKyoku{});
            case 11:
                return StartKyoku{.dora_marker = any_tile(),
                                  .tehais = decltype(StartKyoku::tehais)(referee.rules().players)};
            case 12:
            case 13:
                return Tsumo{referee.books().player_at(round.next_to_draw()),
                             below(8) == 0 ? PrivatePai{} : PrivatePai{any_tile()}};
            default:
                return Dahai{actor, move.tile.value_or(offered), below(4) == 0};
        }
    }

private:
    Tile any_tile() {
        const Kind kind = below(kind_count);
        return Tile(kind, is_five(kind) && below(4) == 0);
    }

    /// Its tiles are a run or a set more often than not.
    Move any_move() {
        Move move{MoveType::discard, any_tile()};
        const int step = below(2);
        for (int i = 0, count = below(5); i < count; ++i)
            move.tiles.emplace_back((move.tile->kind() + step * i) % kind_count);
        return move;
    }

    std::span<const std::uint8_t> bytes_;
};

void require_sound(const Referee& referee, int player) {
    const auto scores = referee.scores();
    const int lacking = max_seats * referee.rules().starting_points - std::reduce(scores.begin(), scores.end());
    require(lacking >= 0 && lacking % points_per_stick == 0, "points are only moved, or lie on the table as sticks");
    const auto position = referee.position(player);
    if (!position) return;
    const auto again = read_position(write_position(*position));
    require(again.has_value(), "every position is a possible table");
    require(legal_moves(*again).value() == referee.moves(player), "a position gives the referee's own moves");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Referee> moments = make_moments();
    EventSpeller speller({data, size});
    const int high = speller.below(256);
    Referee referee = moments[(256 * high + speller.below(256)) % moments.size()];
    while (speller.has_more()) {
        const auto before =
            std::tuple(referee.stage(), referee.scores(), referee.round().known().counts, referee.round().phase());
        const auto applied = referee.apply(speller.next(referee));
        if (applied) {
            require_sound(referee, speller.below(max_seats));
            continue;
        }
        require(applied.error().code == ErrorCode::illegal_move && applied.error().field.starts_with("events["),
                "a refusal has its code and place");
        require(before == std::tuple(referee.stage(), referee.scores(), referee.round().known().counts,
                                     referee.round().phase()),
                "a refused event changes nothing");
    }
    return 0;
}
