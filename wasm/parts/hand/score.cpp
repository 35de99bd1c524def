#include "mahjong.hpp"
#include "mahjong/scoring/reference.hpp"
#include "mahjong/scoring/score_sheet.hpp"
#include "mahjong/scoring/wait_values.hpp"
#include "win_value.hpp"

namespace haisai::wasm {

template <>
constexpr Layout layout<WinFlags>{.hidden = "tsumo"};
template <>
constexpr Layout layout<WinText>{.name = "WinDetails", .inlined = "flags"};

struct WinClaim {
    enum class Way : std::uint8_t { ron, tsumo } by;
    WinText win;
};
template <>
constexpr Layout layout<WinClaim>{.required = "by", .inlined = "win"};

template <>
constexpr Layout layout<FuReason>{.spelling = Spelling::camel};
template <>
constexpr Layout layout<Payments>{.hidden = "total"};
template <>
constexpr Layout layout<NoYaku>{.name = "NoYakuScore", .tag = "no-yaku", .tag_key = "result"};
template <>
constexpr Layout layout<NotAWin>{.name = "NotAWinScore", .tag = "not-a-win", .tag_key = "result"};

template <>
constexpr Layout layout<ExplainedReading>{.inlined = "value", .hidden = "groups"};

/// One way to read a win, with one place for the winning tile.
struct ScoredReadingView {
    ExplainedReading reading;
    /// The concealed sets, the pair and then the calls: ["123m", "55p", "[777z]"].
    std::vector<std::string> groups;
    int unrounded_fu;
};
template <>
constexpr Layout layout<ScoredReadingView>{.inlined = "reading"};

template <>
constexpr Layout layout<ScoredWin>{.hidden = "readings"};

struct ScoredWinView {
    WinValue value;
    ScoredReadingView reading;
    /// Those that lost, best first.
    std::vector<ScoredReadingView> other_readings;
    ScoredWin win;
};
template <>
constexpr Layout layout<ScoredWinView>{.name = "WinScore", .inlined = "value win", .tag = "win", .tag_key = "result"};

/// Why the switches rule a way of winning out.
struct Impossible {
    Reason reason;
};
template <>
constexpr Layout layout<Impossible>{.tag = "impossible", .tag_key = "result"};

using ScoreView = std::variant<ScoredWinView, NoYaku, NotAWin>;
template <>
constexpr Layout layout<ScoreView>{.name = "Score"};

using WayScoreView = std::variant<ScoreView, Impossible>;
template <>
constexpr Layout layout<WayScoreView>{.name = "WayScore"};

/// Stands for the keys of `win_switches`.
struct WinSwitchName;

template <>
struct Convert<WinSwitchName> {
    static std::string type(Types& types) {
        const Strings names(mapped(win_switches, [](const auto& each) { return std::string(each.name); }));
        return types.declare("WinSwitch", names.type());
    }
};

struct WinningTile {
    Tile tile;
    /// The same hand with this tile written last.
    Hand hand;
    WayScoreView ron;
    WayScoreView tsumo;
};

struct SwitchState {
    bool on;
    std::optional<Reason> obstacle;
};

struct ScoreSheetView {
    WinningTile written;
    /// Whether each was counted, and why it can't be flipped.
    Dictionary<SwitchState, WinSwitchName> switches;
    std::optional<Reason> ura_obstacle;
    /// Every distinct concealed tile as the winning one, in tile order.
    std::vector<WinningTile> winning_tiles;
};
template <>
constexpr Layout layout<ScoreSheetView>{.inlined = "written"};

namespace {

ScoreView view_of(Score&& score, const Position& position) {
    if (const auto* no_yaku = std::get_if<NoYaku>(&score)) return *no_yaku;
    if (const auto* not_a_win = std::get_if<NotAWin>(&score)) return *not_a_win;
    ScoredWin& win = *std::get_if<ScoredWin>(&score);
    const auto reading = [&](const ExplainedReading& each) {
        return ScoredReadingView{each, group_names(each.groups, position.hand.calls), each.value.score.unrounded_fu};
    };
    WinValue whole = win.readings.front().value;
    whole.points = win.points();
    return ScoredWinView{std::move(whole), reading(win.readings.front()),
                         mapped(std::span(win.readings).subspan(1), reading), std::move(win)};
}

Checked<ScoreView> score(const Position& position, WinClaim claim) {
    claim.win.flags.tsumo = claim.by == WinClaim::Way::tsumo;
    return score_win(position, claim.win).transform([&](Score&& found) { return view_of(std::move(found), position); });
}

ScoreSheetView view_of(const ScoreSheet& sheet, const Position& position) {
    const auto reason = [](const std::optional<Conflict>& conflict) {
        return conflict.transform([](const Conflict& found) { return found.reason; });
    };
    const auto way = [&](const WayScore& each) {
        return each.conflict ? WayScoreView(Impossible{each.conflict->reason}) : view_of(Score(*each.score), position);
    };
    ScoreSheetView view{.ura_obstacle = reason(sheet.ura_obstacle)};
    for (std::size_t i = 0; i < win_switches.size(); ++i) {
        view.switches.entries.emplace_back(win_switches[i].name,
                                           SwitchState{sheet.flags.*win_switches[i].flag, reason(sheet.obstacles[i])});
    }
    view.winning_tiles = mapped(sheet.tiles, [&](const TileScores& each) {
        return WinningTile{each.hand.tiles.back(), each.hand, way(each.ron), way(each.tsumo)};
    });
    view.written = *std::ranges::find(view.winning_tiles, position.hand.tiles.back(), &WinningTile::tile);
    return view;
}

Checked<ScoreSheetView> sheet(const Position& position, const WinText& details) {
    return score_sheet(position, details).transform([&](const ScoreSheet& found) { return view_of(found, position); });
}

ScoringReference reference_for(const std::optional<Rules>& rules) { return scoring_reference(rules.value_or(Rules{})); }

}  // namespace

EMSCRIPTEN_BINDINGS(score) {
    /// Scores 14 tiles, won on `tile` or else on the last concealed one. Claims that can't be true together are
    /// refused.
    bind<score>("score", "position", "win");
    /// Ron and tsumo on every tile of the hand. What can't apply is left out, with the reason.
    bind<sheet>("scoreSheet", "position", "details");
    /// What each wait of 13 tiles is worth; no waits unless they are tenpai.
    bind<wait_values>("waitValues", "position");
    /// The yaku of the rules, and their table of han and fu.
    bind<reference_for>("scoringReference", "rules");
}

}  // namespace haisai::wasm
