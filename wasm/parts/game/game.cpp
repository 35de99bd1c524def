#include "events.hpp"
#include "mahjong/play/play_on.hpp"
#include "mahjong/play/sight.hpp"
#include "mahjong/review/moments.hpp"
#include "moves.hpp"
#include "win_value.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<Difference::Subject>{.spelling = Spelling::camel};

template <>
constexpr Layout layout<Seated>{.name = "LevelOrMove"};

struct SeededGameText {
    Game game;
    Seed seed;
    /// "from-unseen" goes on fairly with a round that this seed didn't deal.
    Drawing drawing = Drawing::from_wall;
    std::optional<Unused> source;
};
template <>
constexpr Layout layout<SeededGameText>{.name = "SeededGame", .required = "seed", .inlined = "game"};

template <>
constexpr Layout layout<ScoredHand>{.inlined = "value"};
template <>
constexpr Layout layout<WinRecord>{.renamed = "scored:score"};

/// As the round began, and then how it ended. Every list is by player.
struct RoundRecordView {
    Wind round;
    int round_number;
    int dealer;
    int honba;
    int sticks;
    PlayerList<int> scores;
    /// Where its `start_kyoku` stands among the events.
    int first_event;
    /// null while it goes on.
    std::optional<Ending> ending;
    std::vector<WinRecord> wins;
    /// Those that counted at the end.
    std::vector<Tile> indicators;
    /// At an exhaustive draw.
    PlayerList<bool> tenpai;
    /// Without the 1,000 that a riichi cost. null while it goes on, or if tiles are hidden and the log doesn't say.
    std::optional<PlayerList<int>> deltas;
};

struct Replay {
    std::vector<RoundRecordView> rounds;
    /// Now; once the game is over, with the leftover sticks.
    PlayerList<int> scores;
    /// By player; null until the game is over.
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

RoundRecordView round_view(const RoundRecord& round) {
    const Books& books = round.books;
    return {.round = books.wind(),
            .round_number = books.number(),
            .dealer = books.dealer,
            .honba = books.honba,
            .sticks = books.sticks,
            .scores = books.scores,
            .first_event = round.first_event,
            .ending = round.ending,
            .wins = round.wins,
            .indicators = round.indicators,
            .tenpai = round.tenpai,
            .deltas = round.ending && !round.is_unknown ? std::optional(round.deltas) : std::nullopt};
}

Checked<Replay> replay_game(const AnyGame& given) {
    return replay(given.game).transform([](const Referee& referee) {
        return Replay{mapped(referee.rounds(), round_view), referee.scores(), referee.standings(),
                      referee.differences()};
    });
}

Checked<std::vector<Event>> play(const SeededGameText& given, const PlayerList<std::optional<Seated>>& moves) {
    return play_on(given.game, given.seed.value, moves, given.drawing);
}

Checked<Sight> sight_at(const AnyGame& given, Whole<0, max_seats - 1> player) {
    return sight_of(given.game, static_cast<int>(player.value));
}

Checked<ReplayMoments> moments_in(const AnyGame& given) { return moments_of(given.game); }

std::string_view version_of_walls() { return wall_version; }

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
    /// Every legal move, once. Empty when there is nothing to decide: a pass stands only beside a claim.
    bind<moves>("moves", "position");
    /// All that `player` knows after the last event, and nothing else.
    bind<position_at>("positionAt", "game", "player");
    /// The table as `player` sees it after the last event: whose turn it is, and the hands that an ending lays open.
    bind<sight_at>("sightAt", "game", "player");
    /// The places among the events at which a replay can stand.
    bind<moments_in>("replayMoments", "game");
    /// Checks every event, and works out the results.
    bind<replay_game>("replay", "game");
    /// The events that follow, up to the next choice or to `end_kyoku`. `moves` has, by player, the move of each one
    /// who has a choice, or the level of a computer player. With no events it starts a game; after `end_kyoku` it deals
    /// the next round or ends the game.
    bind<play>("playOn", "game", "moves");
    /// The name of the way in which a seed makes its walls. A saved game should keep it.
    bind<version_of_walls>("wallVersion");
}

}  // namespace haisai::wasm
