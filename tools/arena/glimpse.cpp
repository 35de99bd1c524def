#include "arena/glimpse.hpp"

#include <numeric>

#include "mahjong/shape/shanten.hpp"

namespace haisai::arena {
namespace {

/// Rows of one round are much alike, so only some are kept.
constexpr int tiles_watched = 4;
constexpr int percent_of_laps = 30;
/// About how long a hand takes to come to want a tile.
constexpr int draws_until_later = 4;

/// How often something could have happened, and whether it did.
struct Watch {
    float chances = 0;
    float happened = 0;
    bool is_over = false;

    void see(bool happens) {
        if (is_over) return;
        ++chances;
        happened = happens ? 1 : 0;
        is_over = happens;
    }
};

}  // namespace

Glimpse::Glimpse(const engine::Scene& scene, const Deed& discard, int deed, Random& random)
    : seat_(discard.seat), deed_(deed) {
    for (const Profile& profile : scene.profiles) {
        const Opponent* known = scene.position.opponent_at(profile.seat);
        const Opponent opponent = known != nullptr ? *known : Opponent{profile.seat};
        opponents_.push_back({profile.seat, profile.riichi, engine::Portrait(scene, profile),
                              std::reduce(profile.waits.begin(), profile.waits.end()),
                              profile_input(scene.position, opponent, scene.unseen, scene.tiles_left), profile.suit});
    }
    const TileSet discarded = kinds_in(scene.position.discards.river) | TileSet{discard.kind};
    const Hand& hand = scene.position.hand;
    const ShantenCounter counter(hand.without(*std::ranges::find(hand.tiles, discard.kind, &Tile::kind)), scene.rules);
    const bool is_tenpai = counter.shanten() == 0;
    const TileSet wanted = counter.accepted();
    TileSet watched;
    for (int tile = 0; tile < (discard.riichi ? 3 : 1) * tiles_watched; ++tile)
        watched.insert(random.below(kind_count));
    for (const Kind kind : wanted) {
        if (random.below(wanted.size()) < tiles_watched) watched.insert(kind);
    }
    // A tile in the player's own river is no wait, and the others throw it as a safe one.
    for (const Kind kind : (watched & kinds_with(scene.unseen.counts, 1)) - discarded) {
        const engine::Appearance appearance{discard.riichi, discard.open_calls, engine::suji_of(kind, discarded),
                                            is_tenpai, wanted.contains(kind)};
        tiles_.push_back({kind, static_cast<float>(scene.unseen.counts[kind]) / static_cast<float>(scene.unseen_total),
                          engine::supply_input(scene, kind, appearance)});
    }
}

void Glimpse::add_profile(Samples& samples, const Chronicle& chronicle, const Seen& seen) const {
    const TrueHand& hand = chronicle.deeds[deed_].hands[index_of(seen.seat)];
    const RoundRecord& record = chronicle.record;
    const WinRecord* win = chronicle.win_of(seen.seat);
    const auto if_known = [](bool is_known, bool value) { return is_known ? static_cast<float>(value) : unknown; };
    samples.add("profiles", seen.input, if_known(!hand.riichi, hand.is_tenpai),
                if_known(!hand.riichi && hand.is_tenpai, !hand.ron_waits.empty()), win != nullptr,
                if_known(record.ending == Ending::exhaustive_draw, record.tenpai[record.books.player_at(seen.seat)]),
                hand.is_flush[seen.likely_suit], hand.size.value_or(unknown),
                win != nullptr ? size_of(win->scored->value, {}) : unknown, hand.dora_premium);
}

void Glimpse::add_supply(Samples& samples, const Chronicle& chronicle, const Watched& tile) const {
    const Deed& start = chronicle.deeds[deed_];
    int draws = 0;
    Watch draw;
    Watch tsumo;
    Watch discard;
    Watch later_discard;
    for (const Deed& deed : std::span(chronicle.deeds).subspan(deed_ + 1)) {
        const bool is_it = deed.kind == tile.kind;
        if (deed.seat == seat_ && deed.is_discard) {
            if (deed.riichi != start.riichi || deed.open_calls != start.open_calls) break;
        } else if (deed.seat == seat_) {
            draw.see(is_it);
            tsumo.see(is_it);
            discard.is_over = discard.is_over || is_it;
            later_discard.is_over = later_discard.is_over || is_it;
            ++draws;
        } else if (deed.is_discard) {
            discard.see(is_it);
            if (draws >= draws_until_later) later_discard.see(is_it);
            tsumo.is_over = tsumo.is_over || is_it;
        }
    }
    samples.add("supply", tile.input, draw.happened, tsumo.happened, discard.happened, later_discard.happened,
                tile.share * draw.chances, tile.share * tsumo.chances, tile.share * discard.chances,
                tile.share * later_discard.chances);
}

void Glimpse::add_lap(Samples& samples, const Chronicle& chronicle, int deed, std::optional<int> next) const {
    const Deed& discard = chronicle.deeds[deed];
    const RoundRecord& record = chronicle.record;
    const Rules rules{.players = record.books.players()};
    const bool is_alarmed = std::ranges::any_of(
        opponents_, [&](const Seen& each) { return !each.riichi && discard.hands[index_of(each.seat)].riichi; });
    const bool is_ron = !next && record.ending == Ending::ron;
    const bool dealt_in = is_ron && chronicle.seat_of(record.wins.front().from) == seat_;
    const bool is_whole = !dealt_in && discard.tiles_left >= rules.players - 1;
    // The player's own ron cuts a lap in half, on average.
    const float weight = !is_whole ? 0 : is_ron && chronicle.win_of(seat_) != nullptr ? 0.5F : 1;
    for (const Seen& seen : opponents_) {
        const int seat = index_of(seen.seat);
        const TrueHand& hand = discard.hands[seat];
        const WinRecord* win = next ? nullptr : chronicle.win_of(seen.seat);
        const bool is_tsumo = win != nullptr && win->from == win->player;
        // A lap that ends the round leaves no mood behind.
        const float declares = !next || is_alarmed || seen.riichi
                                   ? unknown
                                   : static_cast<float>(chronicle.deeds[*next].hands[seat].riichi);
        const bool is_drawn = !next && record.ending == Ending::exhaustive_draw;
        const engine::Later later{discard.tiles_left, is_alarmed ? engine::alarmed : engine::calm, discard.riichi};
        samples.add("pace", seen.portrait.input_at(later), is_tsumo, win != nullptr && !is_tsumo, declares,
                    is_drawn ? static_cast<float>(record.tenpai[record.books.player_at(seen.seat)]) : unknown,
                    hand.ron_waits.size(), hand.size.value_or(unknown),
                    is_tsumo ? size_of(win->scored->value, rules) : unknown, weight, seen.waits);
    }
}

void Glimpse::add_samples(Samples& samples, const Chronicle& chronicle, Random& random) const {
    for (const Seen& seen : opponents_) add_profile(samples, chronicle, seen);
    for (const Watched& tile : tiles_) add_supply(samples, chronicle, tile);
    std::optional<int> next;
    for (int deed = static_cast<int>(chronicle.deeds.size()) - 1; deed >= deed_; --deed) {
        if (!chronicle.deeds[deed].is_discard || chronicle.deeds[deed].seat != seat_) continue;
        if (random.below(100) < percent_of_laps) add_lap(samples, chronicle, deed, next);
        next = deed;
    }
}

}  // namespace haisai::arena
