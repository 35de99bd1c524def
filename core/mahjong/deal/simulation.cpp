#include "mahjong/deal/simulation.hpp"

#include <algorithm>
#include <cassert>

#include "mahjong/deal/early_stop.hpp"

namespace haisai::mahjong {
namespace {

constexpr int batches_a_round = 64;

bool is_hopeful(const Outline& outline) { return forms_left(outline).any(); }

/// A bit for each deal of the batch whose first byte is below `limit`. It compares eight bytes at once.
std::uint64_t sift(const Dealer& dealer, std::uint64_t batch, int limit) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::uint64_t top_bits = 128 * ones;
    assert(limit <= 128);
    std::uint64_t found = 0;
    for (int word = 0; word < Dealer::batch_words; ++word) {
        const std::uint64_t bytes = dealer.first_bytes(batch, word);
        const std::uint64_t at_least = bytes | ((bytes | top_bits) - limit * ones);
        found = found >> 1 | (~at_least & top_bits);
    }
    return found;
}

void play_round(const Dealer& dealer, int limit, std::uint64_t first_batch, std::vector<WinningDeal>& wins) {
    for (std::uint64_t batch = first_batch; batch < first_batch + batches_a_round; ++batch) {
        for (std::uint64_t left = sift(dealer, batch, limit); left != 0; left &= left - 1) {
            const std::uint64_t number = batch * Dealer::batch_size + std::countr_zero(left);
            const auto tiles = deal_while_hopeful(dealer.start(number));
            if (!tiles) continue;
            if (const WinForms forms = win_forms(*tiles); forms.any()) wins.push_back({number, *tiles, forms});
        }
    }
}

}  // namespace

Simulator::Simulator(Players players) : table_(players, is_hopeful) {
    for (int lead = 0; lead < lead_count; ++lead) {
        if (std::ranges::any_of(table_.outlines_from(lead), is_hopeful)) first_hopeless_byte_ = (lead >> 8) + 1;
    }
}

std::vector<WinningDeal> Simulator::wins(std::uint64_t seed, std::uint64_t first, std::uint64_t count) const {
    const Dealer dealer(table_, seed);
    const std::uint64_t end = first + count;
    assert(end >= first);
    std::vector<WinningDeal> wins;
    // A WebAssembly engine swaps in its optimised code only between calls, so the rounds must not be inlined.
    const volatile auto play = play_round;
    for (std::uint64_t batch = first / Dealer::batch_size; batch * Dealer::batch_size < end; batch += batches_a_round) {
        play(dealer, first_hopeless_byte_, batch, wins);
    }
    std::erase_if(wins, [&](const WinningDeal& win) { return win.number < first || win.number >= end; });
    return wins;
}

}  // namespace haisai::mahjong
