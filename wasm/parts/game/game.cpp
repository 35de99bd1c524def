#include "events.hpp"
#include "mahjong/game/seeded_game.hpp"
#include "moves.hpp"
#include "win_value.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Difference::Subject>{.spelling = Spelling::camel};

struct SeededGameText {
    Game game;
    Seed seed;
    std::optional<Unused> source;
};
template <>
constexpr Layout layout<SeededGameText>{.name = "SeededGame", .required = "seed", .inlined = "game"};

struct ScoredHandView {
    Hand hand;
    Tile tile;
    WinValueView value;
    DoraCount dora;
};
template <>
constexpr Layout layout<ScoredHandView>{.inlined = "value"};

struct WinRecordView {
    int player;
    int from;
    std::optional<int> liable;
    std::optional<ScoredHandView> score;
    std::vector<Tile> ura;
    PlayerList<int> deltas;
};

struct RoundRecordView {
    Wind round;
    int round_number;
    int dealer;
    int honba;
    int sticks;
    PlayerList<int> scores;
    int first_event;
    std::optional<Ending> ending;
    std::vector<WinRecordView> wins;
    std::vector<Tile> indicators;
    PlayerList<bool> tenpai;
    std::optional<PlayerList<int>> deltas;
};

struct Replay {
    std::vector<RoundRecordView> rounds;
    PlayerList<int> scores;
    std::optional<PlayerList<Standing>> standings;
    std::vector<Difference> differences;
};

namespace {

Checked<Moves> moves(const Position& position) { return legal_moves(position); }

Checked<Position> position_at(const AnyGame& given, Whole<0, max_seats - 1> player) {
    return replay(given.game).and_then([&](const Referee& referee) {
        return referee.position(static_cast<int>(player.value));
    });
}

RoundRecordView view_of(const RoundRecord& round, const Rules& rules) {
    const auto score = [&](const ScoredHand& each) {
        return ScoredHandView{each.hand, each.hand.tiles.back(), value_view(each.value, each.hand, rules), each.dora};
    };
    const auto win = [&](const WinRecord& each) {
        return WinRecordView{each.player, each.from, each.liable, each.scored.transform(score), each.ura, each.deltas};
    };
    const Books& books = round.books;
    return {.round = books.wind(),
            .round_number = books.number(),
            .dealer = books.dealer,
            .honba = books.honba,
            .sticks = books.sticks,
            .scores = books.scores,
            .first_event = round.first_event,
            .ending = round.ending,
            .wins = mapped(round.wins, win),
            .indicators = round.indicators,
            .tenpai = round.tenpai,
            .deltas = round.ending && !round.is_unknown ? std::optional(round.deltas) : std::nullopt};
}

Checked<Replay> replay_game(const AnyGame& given) {
    return replay(given.game).transform([](const Referee& referee) {
        return Replay{mapped(referee.rounds(), [&](const RoundRecord& each) { return view_of(each, referee.rules()); }),
                      referee.scores(), referee.standings(), referee.differences()};
    });
}

Checked<std::vector<Event>> play(const SeededGameText& given,
                                 const SmallVector<std::optional<Move>, max_seats>& moves) {
    Choices choices;
    std::ranges::copy(moves, choices.begin());
    return play_on(given.game, given.seed.value, choices);
}

std::string_view version_of_walls() { return wall_version; }

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
    /// Every legal move, once. Empty when there is nothing to decide: a pass stands only beside a claim.
    bind<moves>("moves", "position");
    /// All that `player` knows after the last event, and nothing else.
    bind<position_at>("positionAt", "game", "player");
    /// Checks every event, and works out the results.
    bind<replay_game>("replay", "game");
    /// The events that follow, given by player the move of each one who has a choice: up to the next choice, or to
    /// `end_kyoku`. With no events it starts a game; after `end_kyoku` it deals the next round or ends the game.
    bind<play>("playOn", "game", "moves");
    /// The name of the way in which a seed makes its walls. A saved game should keep it.
    bind<version_of_walls>("wallVersion");
}

}  // namespace haisai::wasm
