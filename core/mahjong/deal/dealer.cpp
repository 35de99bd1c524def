#include "mahjong/deal/dealer.hpp"

#include <cassert>
#include <numeric>

#include "mahjong/tiles/hand.hpp"

namespace haisai::mahjong {
namespace {

constexpr int honour_kinds = ranks_in(honour_suit);

/// Which kinds are held how often, and then which copies of each.
std::uint64_t honour_ways(const Outline& outline) {
    std::uint64_t ways = 1;
    int kinds_left = honour_kinds;
    for (int copies = 1; copies <= copies_per_kind; ++copies) {
        const int kinds = outline.honours_held[copies];
        ways *= choose(kinds_left, kinds);
        for (int i = 0; i < kinds; ++i) ways *= choose(copies_per_kind, copies);
        kinds_left -= kinds;
    }
    return ways;
}

std::vector<Outline> all_outlines() {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    std::vector<Outline> outlines;
    const auto add_suits = [&](int singles, int pairs, int triplets, int quads) {
        const int absent = honour_kinds - singles - pairs - triplets - quads;
        const int left = full_hand - singles - 2 * pairs - 3 * triplets - 4 * quads;
        for (int man = 0; man <= left; ++man) {
            for (int pin = 0; man + pin <= left; ++pin) {
                outlines.push_back({{byte(man), byte(pin), byte(left - man - pin)},
                                    {byte(absent), byte(singles), byte(pairs), byte(triplets), byte(quads)}});
            }
        }
    };
    for (int singles = 0; singles <= honour_kinds; ++singles) {
        for (int pairs = 0; singles + pairs <= honour_kinds; ++pairs) {
            const int rest = honour_kinds - singles - pairs;
            for (int triplets = 0; triplets <= rest; ++triplets) {
                for (int quads = 0; triplets + quads <= rest; ++quads) add_suits(singles, pairs, triplets, quads);
            }
        }
    }
    return outlines;
}

}  // namespace

DealTable::DealTable(Players players, bool (*goes_first)(const Outline&)) {
    std::array<int, number_suits> wall_sizes{};
    for (int suit = 0; suit < number_suits; ++suit) {
        SmallVector<std::uint64_t, 9 * copies_per_kind> tiles;
        for (int bit = 0; bit < 9 * copies_per_kind; ++bit) {
            const Kind kind = kind_of(suit, bit / copies_per_kind + 1);
            if (kinds_in_wall(players).contains(kind)) tiles.push_back(std::uint64_t{1} << bit);
        }
        wall_sizes[suit] = static_cast<int>(tiles.size());
        for (std::size_t i = 0; i < 256 - 256 % tiles.size(); ++i) tiles_by_byte_[suit][i] = tiles[i % tiles.size()];
    }

    const std::vector<Outline> outlines = all_outlines();
    std::uint64_t end = 0;
    for (const bool first : {true, false}) {
        for (const Outline& outline : outlines) {
            std::uint64_t ways = honour_ways(outline);
            for (int suit = 0; suit < number_suits; ++suit) ways *= choose(wall_sizes[suit], outline.suit_sizes[suit]);
            if (ways == 0 || goes_first(outline) != first) continue;
            outlines_.push_back(outline);
            ends_.push_back(end += ways);
        }
    }

    // The outlines share out every hand of the wall, and few enough for `Reach` to number them.
    assert(total() == choose(copies_per_kind * kinds_in_wall(players).size(), full_hand));
    assert(outlines_.size() <= UINT16_MAX);

    reach_.resize(lead_count);
    std::uint16_t index = 0;
    const auto walk_to = [&](std::uint64_t place) {
        while (ends_[index] <= place) ++index;
        return index;
    };
    for (int lead = 0; lead < lead_count; ++lead) {
        reach_[lead] = {walk_to(place_of(lead, 0)), walk_to(place_of(lead, total() - 1))};
    }
}

Counts Deal::finish() {
    Counts counts{};
    for (Kind kind = 0; kind < first_wind; ++kind) counts[kind] = suits_[suit_of(kind)] >> 4 * (rank_of(kind) - 1) & 15;
    for (int copies = 1; copies <= copies_per_kind; ++copies) {
        for (int placed = 0; placed < outline_.honours_held[copies];) {
            auto& held = counts[first_wind + below(honour_kinds)];
            if (held != 0) continue;
            held = copies;
            ++placed;
        }
    }
    assert(std::accumulate(counts.begin(), counts.end(), 0) == full_hand && "every number suit is dealt first");
    return counts;
}

Counts Dealer::whole_hand(std::uint64_t number) const {
    Deal deal = start(number);
    for (int suit = 0; suit < number_suits; ++suit) deal.deal_suit(suit);
    return deal.finish();
}

}  // namespace haisai::mahjong
