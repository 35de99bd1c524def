#include "mahjong/danger/profile.hpp"

#include "mahjong/scoring/scorer.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

/// Self-play's players push a closed hand at a riichi only when it pays, so there such a push means tenpai. People push
/// all sorts of hands, and declare most of those that are ready, so a silent one's chance to win is kept below this.
constexpr float most_for_silent_push = 0.2F;

bool faces_riichi(const Position& position) {
    const auto is_in_riichi = [](const Opponent& each) { return each.discards.riichi.has_value(); };
    return position.discards.riichi || std::ranges::any_of(position.opponents, is_in_riichi);
}

bool is_middle(Kind kind) { return !is_honour(kind) && rank_of(kind) >= 3 && rank_of(kind) <= 7; }

void describe_calls(InputWriter& out, const Position& position, const Opponent& opponent, const Counts& dora) {
    const TileSet value_honours = value_honours_of(position.round, opponent.seat);
    const CallClues clues = clues_in(opponent.calls, value_honours);
    int dora_shown = 0;
    int honour_han = 0;
    for (const Call& call : opponent.calls) {
        for (const Tile tile : call.tiles) dora_shown += dora[tile.kind()] + (tile.is_red() ? 1 : 0);
        const Kind kind = call.lowest();
        honour_han += (is_dragon(kind) ? 1 : 0) + (kind == kind_of(position.round) ? 1 : 0) +
                      (kind == kind_of(opponent.seat) ? 1 : 0);
    }
    out.add_one_of(max_calls + 1, clues.open);
    out.add(std::ssize(opponent.calls) - clues.open, clues.toward_flush / 2.0, clues.in_suit[honour_suit] / 2.0,
            clues.are_triplets, clues.are_simples, clues.lack_yaku, dora_shown / 2.0, dora_shown >= 3,
            honour_han / 2.0);
    const auto& claims = opponent.discards.claims;
    const bool is_dated = !claims.empty() && claims.back().turn;
    out.add(is_dated, is_dated ? std::max<int>(std::ssize(opponent.discards.river) - *claims.back().turn, 0) / 6.0 : 0);
}

void describe_river(InputWriter out, const Opponent& opponent, const Counts& dora, int suit) {
    const std::vector<Tile>& river = opponent.discards.river;
    std::array<int, suit_count> by_suit{};
    int middle = 0;
    int early_middle = 0;
    int dora_thrown = 0;
    double recent_middle = 0;
    double recent_honours = 0;
    double recent_in_suit = 0;
    for (int place = 0; place <= opponent.discards.riichi.value_or(std::ssize(river) - 1); ++place) {
        const Kind kind = river[place].kind();
        ++by_suit[suit_of(kind)];
        middle += is_middle(kind) ? 1 : 0;
        early_middle += is_middle(kind) && place < 6 ? 1 : 0;
        dora_thrown += dora[kind] > 0 || river[place].is_red() ? 1 : 0;
        recent_middle = 0.6 * recent_middle + (is_middle(kind) ? 0.4 : 0);
        recent_honours = 0.6 * recent_honours + (is_honour(kind) ? 0.4 : 0);
        recent_in_suit = 0.6 * recent_in_suit + (suit_of(kind) == suit ? 0.4 : 0);
    }
    const int in_other_suits = by_suit[0] + by_suit[1] + by_suit[2] - by_suit[suit];
    out.add(1, std::ssize(river) / 10.0, middle / 4.0, early_middle / 2.0, dora_thrown, by_suit[honour_suit] / 4.0,
            by_suit[suit] / 2.0, by_suit[suit] == 0, in_other_suits / 6.0, 2 * recent_middle, 2 * recent_honours,
            2 * recent_in_suit);
}

void describe_marks(InputWriter out, const Discards& discards) {
    const int pivot = pivot_of(discards);
    int from_hand = 0;
    int middle_from_hand = 0;
    double recent_from_hand = 0;
    for (int place = 0; place <= discards.riichi.value_or(std::ssize(discards.river) - 1); ++place) {
        const bool changes_hand = !is_tsumogiri(discards, place);
        from_hand += changes_hand ? 1 : 0;
        middle_from_hand += changes_hand && is_middle(discards.river[place].kind()) ? 1 : 0;
        recent_from_hand = 0.6 * recent_from_hand + (changes_hand ? 0.4 : 0);
    }
    const Kind last = discards.river[pivot].kind();
    out.add(1, from_hand / 6.0, middle_from_hand / 3.0, 2 * recent_from_hand,
            discards.riichi ? 0 : (std::ssize(discards.river) - 1 - pivot) / 3.0, is_middle(last), is_honour(last));
}

/// What was known to be safe against the riichi of `seat` when `opponent` made its discard number `place`. The rivers
/// are taken to have kept in step.
TileSet safe_by_then(const Position& position, Wind seat, const Discards& riichi, const Opponent& opponent, int place) {
    TileSet safe;
    const auto add = [&](Wind other, const Discards& discards) {
        const int first = other == seat ? 0 : *riichi.riichi + (other < seat ? 1 : 0);
        const int end = std::min<int>(place + (other < opponent.seat ? 1 : 0), std::ssize(discards.river));
        for (int each = first; each < end; ++each) safe.insert(discards.river[each].kind());
    };
    add(position.seat, position.discards);
    for (const Opponent& other : position.opponents) add(other.seat, other.discards);
    return safe;
}

/// How bold a discard is against a riichi, from 0 to 2.
double boldness(Kind kind, TileSet safe) {
    if (safe.contains(kind)) return 0;
    if (is_honour(kind)) return 0.2;
    const bool is_suji =
        (rank_of(kind) <= 3 || safe.contains(kind - 3)) && (rank_of(kind) >= 7 || safe.contains(kind + 3));
    return (is_middle(kind) ? 2 : 1.2) * (is_suji ? 0.25 : 1);
}

/// A player who throws live tiles at a riichi has a hand, and one who throws safe ones may have given up.
void describe_answer_to_riichi(InputWriter out, const Position& position, const Opponent& opponent) {
    const std::vector<Tile>& river = opponent.discards.river;
    int riichi = 0;
    double pushes = 0;
    double recent_pushes = 0;
    int folds = 0;
    int folds_from_hand = 0;
    const auto compare = [&](Wind seat, const Discards& other) {
        if (!other.riichi || seat == opponent.seat) return;
        ++riichi;
        if (opponent.discards.riichi) return;
        double recent = 0;
        for (int place = *other.riichi + (opponent.seat < seat ? 1 : 0); place < std::ssize(river); ++place) {
            const double bold = boldness(river[place].kind(), safe_by_then(position, seat, other, opponent, place));
            pushes += bold;
            recent = (recent + bold) / 2;
            folds += bold == 0 ? 1 : 0;
            folds_from_hand +=
                bold == 0 && marks_tsumogiri(position) && !is_tsumogiri(opponent.discards, place) ? 1 : 0;
        }
        recent_pushes += recent;
    };
    compare(position.seat, position.discards);
    for (const Opponent& other : position.opponents) compare(other.seat, other.discards);
    out.add(riichi > 0, riichi > 1, pushes / 4, recent_pushes, folds / 3.0, folds_from_hand / 2.0);
}

/// Four calls show all but the pair, so the scorer can tell which tiles would win.
void keep_waits_with_yaku(Profile& profile, const Position& position, const Opponent& opponent) {
    float kept = 0;
    for (const Kind kind : all_kinds) {
        Counts pair{};
        pair[kind] = 2;
        const WinFlags flags{.riichi = profile.riichi, .last_tile = tiles_left_of(position) == 0};
        const auto score =
            best_score({pair, kind, opponent.calls, position.round, opponent.seat, flags, position.rules});
        if (score->yaku.empty()) profile.waits[kind] = 0;
        kept += profile.waits[kind];
    }
    // It would wait on a tile that wins if it had drawn one, which is the likelier the more of them there are.
    profile.can_ron *= std::sqrt(std::min(kept, 1.0F));
    for (float& chance : profile.waits) chance = kept > 0 ? chance / kept : 0;
}

Profile profile_of(const Position& position, const Opponent& opponent, const Unseen& unseen, int tiles_left,
                   const ProfileWeights& weights) {
    const auto output = weights.network.run(profile_input(position, opponent, unseen, tiles_left)).output;
    const bool riichi = opponent.discards.riichi.has_value();
    const float points = profile_points * (opponent.seat == Wind::east ? 1.5F : 1);
    // Four calls leave one tile, which waits on its own kind.
    const float tenpai = riichi || opponent.calls.size() == max_calls ? 1 : logistic(output[is_tenpai]);
    Profile profile{.seat = opponent.seat,
                    .riichi = riichi,
                    .calls = static_cast<int>(opponent.calls.size()),
                    .is_open = any_open(opponent.calls),
                    .tenpai = tenpai,
                    .can_ron = riichi ? 1 : tenpai * logistic(output[can_ron]),
                    .wins_round = logistic(output[wins_round]),
                    .tenpai_at_draw = riichi ? 1 : logistic(output[is_tenpai_at_draw]),
                    .ron_points = points * std::exp(std::min(output[ron_size], 2.0F)),
                    .win_points = points * std::exp(std::min(output[win_size], 2.0F)),
                    .suit = likely_suit(opponent, position.rules),
                    .flush = logistic(output[has_flush])};
    if (!riichi && !profile.is_open && faces_riichi(position))
        profile.can_ron /= 1 + profile.can_ron / most_for_silent_push;
    const Clues clues(position, opponent, unseen);
    const Chances chances =
        weigh_waits(clues, open_waits(opponent, unseen), riichi ? weights.riichi : weights.silent).chances();
    std::ranges::copy(chances, profile.waits.begin());
    if (opponent.calls.size() == max_calls) keep_waits_with_yaku(profile, position, opponent);
    return profile;
}

}  // namespace

Counts dora_counts(const Position& position) {
    Counts dora{};
    for (const Tile indicator : position.indicators) ++dora[dora_of(indicator.kind(), position.rules)];
    return dora;
}

int likely_suit(const Opponent& opponent, const Rules& rules) {
    // The discards of each suit, and then the place of the latest, so that no tie falls by the suits' names.
    std::array<std::pair<int, int>, suit_count> shunned{};
    int place = 0;
    for (const Tile tile : opponent.discards.river) {
        auto& [count, latest] = shunned[suit_of(tile.kind())];
        ++count;
        latest = ++place;
    }
    for (const Call& call : opponent.calls) shunned[suit_of(call.lowest())].first -= max_live_wall;
    // Three players have too few characters for a flush.
    const int first = rules.is_for_three() ? 1 : 0;
    return static_cast<int>(std::min_element(shunned.begin() + first, shunned.begin() + honour_suit) - shunned.begin());
}

ProfileNetwork::Input profile_input(const Position& position, const Opponent& opponent, const Unseen& unseen,
                                    int tiles_left) {
    const Discards& discards = opponent.discards;
    const Counts dora = dora_counts(position);
    int dora_unseen = unseen.red[0] + unseen.red[1] + unseen.red[2];
    for (const Kind kind : all_kinds) dora_unseen += dora[kind] * unseen.counts[kind];
    // A position that names no indicator has one all the same.
    if (position.indicators.empty()) dora_unseen += 3;
    const bool may_be_ippatsu =
        discards.ippatsu || (discards.riichi && *discards.riichi + 1 == std::ssize(discards.river));
    const BySeat<int> scores = scores_of(position);

    ProfileNetwork::Input input;
    InputWriter out(input);
    out.add(tiles_left / 35.0, std::max(tiles_left - 50, 0) / 10.0, std::max(16 - tiles_left, 0) / 8.0,
            opponent.seat == Wind::east, discards.riichi.has_value(), discards.riichi.value_or(0) / 8.0, may_be_ippatsu,
            25.0 * dora_unseen / std::max(unseen.total(), 20),
            std::clamp<int>(std::ssize(position.indicators) - 1, 0, 4), position.rules.red_fives);
    out.add(std::tanh((scores[index_of(opponent.seat)] - position.rules.starting_points) / 15000.0),
            position.round != Wind::east, discards.norths * (1 + dora[north_kind]) / 2.0, position.rules.open_tanyao);
    describe_calls(out, position, opponent, dora);
    describe_answer_to_riichi(out.section(6), position, opponent);
    if (discards.river.empty()) return input;
    describe_river(out.section(12), opponent, dora, likely_suit(opponent, position.rules));
    if (marks_tsumogiri(position)) describe_marks(out.section(7), discards);
    return input;
}

Profiles profiles_of(const Position& position, const Unseen& unseen, int tiles_left, const ProfileWeights& weights) {
    Profiles profiles;
    for (int steps = 1; steps < position.rules.players; ++steps) {
        const Opponent unknown{seat_after(position.seat, position.rules, steps)};
        const Opponent* known = position.opponent_at(unknown.seat);
        profiles.push_back(profile_of(position, known != nullptr ? *known : unknown, unseen, tiles_left, weights));
    }
    return profiles;
}

}  // namespace haisai::mahjong
