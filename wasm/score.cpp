#include <emscripten/bind.h>

#include <array>

#include "mahjong/scoring/score_sheet.hpp"
#include "mahjong/scoring/wait_values.hpp"
#include "packer.hpp"
#include "position.hpp"
#include "shape.hpp"

// package/score/unpack.ts reads what is packed here, in the same order.

namespace haisai::wasm {
namespace {

using namespace mahjong;

WinText read_win(const val& given) {
    WinText win{.flags = {.tsumo = read_text(given["by"]) == "tsumo"},
                .ura = read_text(given["ura"]),
                .honba = read_optional<double>(given["honba"]).value_or(0),
                .sticks = read_optional<double>(given["sticks"]).value_or(0)};
    for (const auto& [name, flag] : win_switches) win.flags.*flag = read_flag(given[name]);
    return win;
}

/// Every text here is ASCII: a key, or tiles in mpsz.
void pack_text(Packer& packer, std::string_view text) {
    packer.list(text, [&](char letter) { packer.number(letter); });
}

void pack_numbers(Packer& packer, std::initializer_list<int> numbers) {
    for (const int number : numbers) packer.number(number);
}

void pack_conflict(Packer& packer, const std::optional<Conflict>& conflict) {
    pack_text(packer, conflict ? key_of(conflict->reason) : "");
}

void pack_value(Packer& packer, const WinValue& value, const Position& position) {
    constexpr std::array limits{"", "mangan", "haneman", "baiman", "sanbaiman", "countedYakuman", "yakuman"};
    packer.list(value.score.yaku, [&](Yaku yaku) {
        pack_text(packer, yaku_key(yaku));
        pack_numbers(packer, {han_of(yaku, position.hand.is_closed()), yakuman_of(yaku, position.rules)});
    });
    pack_numbers(packer, {value.han, value.score.fu, value.score.yakuman, value.points});
    pack_text(packer, limits[static_cast<int>(value.limit)]);
}

void pack_reading(Packer& packer, const ExplainedReading& reading, const Position& position) {
    constexpr std::array reasons{"base",    "sevenPairs", "closedRon", "tsumo",          "openTriplet", "closedTriplet",
                                 "openKan", "closedKan",  "valuePair", "doubleWindPair", "wait",        "openPinfu"};
    pack_value(packer, reading.value, position);
    pack_text(packer, name_of(reading.form));
    pack_text(packer, name_of(reading.wait));
    packer.list(reading.groups, [&](const Group& group) { pack_text(packer, write_tiles(group)); });
    packer.list(position.hand.calls, [&](const Call& call) { pack_text(packer, write_call(call)); });
    pack_numbers(packer, {reading.winning_group, reading.value.score.unrounded_fu});
    packer.list(reading.fu_lines, [&](const FuLine& line) {
        pack_text(packer, reasons[static_cast<int>(line.reason)]);
        packer.number(line.fu);
        packer.tiles(line.kind < 0 ? TileSet() : TileSet{line.kind});
    });
}

void pack_score(Packer& packer, const Score& score, const Position& position) {
    constexpr std::array causes{"closed-ron", "open-hand", "open-tanyao"};
    packer.number(static_cast<double>(score.index()));
    if (const auto* no_yaku = std::get_if<NoYaku>(&score)) pack_text(packer, causes[static_cast<int>(no_yaku->cause)]);
    if (const auto* not_a_win = std::get_if<NotAWin>(&score)) {
        packer.number(not_a_win->shanten);
        packer.tiles(not_a_win->waits);
    }
    if (const auto* win = std::get_if<ScoredWin>(&score)) {
        const Payments& pay = win->payments;
        packer.list(win->readings, [&](const ExplainedReading& reading) { pack_reading(packer, reading, position); });
        pack_numbers(packer, {win->points(), win->dora.dora, win->dora.ura, win->dora.red, pay.discarder, pay.dealer,
                              pay.each_non_dealer, win->honba_points, win->stick_points, win->furiten});
    }
}

void pack_sheet(Packer& packer, const ScoreSheet& sheet, const Position& position) {
    packer.number(win_switches.size());
    for (std::size_t i = 0; i < win_switches.size(); ++i) {
        pack_text(packer, win_switches[i].name);
        packer.number(sheet.flags.*win_switches[i].flag);
        pack_conflict(packer, sheet.obstacles[i]);
    }
    pack_conflict(packer, sheet.ura_obstacle);
    packer.tile(position.hand.tiles.back());
    packer.list(sheet.tiles, [&](const TileScores& scores) {
        packer.tile(scores.hand.tiles.back());
        pack_text(packer, write_hand(scores.hand));
        for (const WayScore* way : {&scores.ron, &scores.tsumo}) {
            pack_conflict(packer, way->conflict);
            if (way->score) pack_score(packer, *way->score, position);
        }
    });
}

void pack_waits(Packer& packer, const WaitValues& values, const Position& position) {
    packer.list(values.waits, [&](const WaitValue& wait) {
        packer.tile(wait.tile);
        packer.number(wait.left);
        for (const auto& ways : {wait.without_riichi, wait.with_riichi}) {
            packer.number(ways.has_value());
            if (!ways) continue;
            pack_value(packer, ways->ron, position);
            pack_value(packer, ways->tsumo, position);
        }
    });
    packer.number(values.furiten.any());
}

/// `pack` of what `ask` makes of the position, or the refusal of either.
template <class Ask, class Pack>
val packed_answer(const val& given, const Ask& ask, const Pack& pack) {
    return answer(read_position(given), [&](const Position& position) {
        return answer(ask(position), [&](const auto& result) {
            Packer packer;
            pack(packer, result, position);
            return packer.finish();
        });
    });
}

val score(const val& given, const val& win) {
    return packed_answer(
        given, [&](const Position& position) { return score_win(position, read_win(win)); }, pack_score);
}

val sheet(const val& given, const val& win) {
    return packed_answer(
        given, [&](const Position& position) { return score_sheet(position, read_win(win)); }, pack_sheet);
}

val waits(const val& given) { return packed_answer(given, wait_values, pack_waits); }

EMSCRIPTEN_BINDINGS(score) {
    emscripten::function("score", score);
    emscripten::function("scoreSheet", sheet);
    emscripten::function("waitValues", waits);
}

}  // namespace
}  // namespace haisai::wasm
