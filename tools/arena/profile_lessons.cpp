#include "arena/profile_lessons.hpp"

#include "mahjong/table/furiten.hpp"

namespace haisai::arena {
namespace {

WinValue ron_on(const Round& round, Wind seat, Kind wait, int dora) {
    Situation situation = round.situation(seat);
    situation.offer = Offer{Tile(wait), seat_after(seat, round.rules())};
    return *value_of_win(situation, dora);
}

float size_of(const WinValue& value, const Rules& rules) {
    return static_cast<float>(points_of(value.han, value.score.fu, value.score.yakuman, false, false, rules)) /
           profile_points;
}

bool is_flush(const Hand& hand, int suit) {
    TileSet kinds = kinds_in(hand.tiles);
    for (const Call& call : hand.calls) kinds.insert(call.lowest());
    int strays = 0;
    for (const Kind kind : kinds)
        strays += is_honour(kind) || suit_of(kind) == suit
                      ? 0
                      : std::max<int>(hand.counts()[kind], 1) + 2 * hand.called_counts()[kind];
    return strays <= 1;
}

}  // namespace

TileSet ron_waits(const Round& round, Wind seat) {
    const Player& player = round.player(seat);
    const TileSet waits = waits_of(player.hand, round.rules());
    TileSet with_yaku;
    if (furiten_of(waits, player.discards).any()) return with_yaku;
    for (const Kind wait : waits) {
        if (ron_on(round, seat, wait, 0).points > 0) with_yaku.insert(wait);
    }
    return with_yaku;
}

ProfileLesson profile_lesson(const Scene& scene, const Round& round, Wind seat, Random& random) {
    const Opponent unknown{seat};
    const Opponent* known = scene.position.opponent_at(seat);
    const Opponent& opponent = known != nullptr ? *known : unknown;
    ProfileLesson lesson{profile_input(scene.position, opponent, scene.unseen, scene.tiles_left), seat};
    const Player& player = round.player(seat);
    const bool riichi = player.discards.riichi.has_value();
    const bool tenpai = shanten(player.hand, round.rules()) == 0;
    const TileSet waits = ron_waits(round, seat);
    lesson.targets[has_flush] = is_flush(player.hand, likely_suit(opponent));
    if (!riichi) lesson.targets[is_tenpai] = tenpai;
    if (!riichi && tenpai) lesson.targets[can_ron] = !waits.empty();

    float sizes = 0;
    int plain_waits = 0;
    for (const Kind wait : waits) {
        if (scene.dora[wait] > 0) continue;
        Hand won = player.hand;
        won.tiles.emplace_back(wait);
        std::vector<Tile> ura(riichi ? round.indicators().size() : 0);
        for (Tile& indicator : ura) indicator = Tile(random.below(kind_count));
        sizes += size_of(ron_on(round, seat, wait, count_dora(won, round.indicators(), ura, round.rules()).total()),
                         round.rules());
        ++plain_waits;
    }
    if (plain_waits > 0) lesson.targets[ron_size] = sizes / static_cast<float>(plain_waits);
    return lesson;
}

void ProfileLesson::finish(const RoundRecord& round, const Rules& rules) {
    const int player = round.books.player_at(seat);
    const auto win = std::ranges::find(round.wins, player, &WinRecord::player);
    targets[wins_round] = win != round.wins.end();
    if (win != round.wins.end()) targets[win_size] = size_of(win->scored->value, rules);
    if (round.ending == Ending::exhaustive_draw) targets[is_tenpai_at_draw] = round.tenpai[player];
}

ProfileNetwork::Output ProfileLesson::slope(const ProfileNetwork::Output& output) const {
    ProfileNetwork::Output slopes{};
    for (int i = 0; i < ProfileNetwork::outputs; ++i) {
        if (targets[i])
            slopes[i] = i >= ron_size ? 1 - *targets[i] * std::exp(-output[i]) : logistic(output[i]) - *targets[i];
    }
    return slopes;
}

WaitLesson wait_lesson(const Scene& scene, const Opponent& opponent, TileSet waits) {
    WaitLesson lesson{Clues(scene.position, opponent, scene.unseen), open_waits(opponent, scene.unseen), waits,
                      opponent.discards.riichi.has_value()};
    if (!has_just_declared(opponent.discards)) return lesson;
    Counts face_up = scene.position.hand.counts();
    for (const Kind kind : all_kinds) face_up[kind] = copies_per_kind - scene.unseen.counts[kind] - face_up[kind];
    lesson.face_up_at_riichi = face_up;
    return lesson;
}

}  // namespace haisai::arena
