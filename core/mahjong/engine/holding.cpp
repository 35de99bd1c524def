#include "mahjong/engine/holding.hpp"

#include "common/random.hpp"

namespace haisai::mahjong::engine {

Holding::Holding(const Hand& hand) {
    for (const Tile tile : hand.tiles) draw(tile);
    for (const Call& call : hand.calls) {
        lay({static_cast<std::uint8_t>(call.lowest()), call.type});
        for (const Tile tile : call.tiles) {
            own(tile.kind());
            if (tile.is_red()) laid_reds_ |= 1U << suit_of(tile.kind());
        }
    }
}

void Holding::lay(Meld meld) {
    int place = meld_count_++;
    for (; place > 0 && meld < melds_[place - 1]; --place) melds_[place] = melds_[place - 1];
    melds_[place] = meld;
    if (meld.type != CallType::closed_kan) ++open_calls_;
}

void Holding::call(Meld meld, Kind taken) {
    const auto give = [&](Kind kind) {
        if (take_out(kind)) laid_reds_ |= 1U << suit_of(kind);
    };
    if (meld.type == CallType::run) {
        for (const Kind kind : meld.kinds() - TileSet{taken}) give(kind);
    } else {
        give(taken);
        give(taken);
    }
    own(taken);
    lay(meld);
}

Calls Holding::calls() const {
    Calls calls;
    for (const Meld meld : melds()) {
        Call& call = calls.emplace_back(Call{meld.type});
        const int size = meld.type == CallType::run || meld.type == CallType::triplet ? 3 : 4;
        for (int tile = 0; tile < size; ++tile)
            call.tiles.emplace_back(meld.lowest + (meld.type == CallType::run ? tile : 0));
    }
    return calls;
}

std::uint64_t Holding::key(std::uint8_t salt) const {
    const auto suits = [&](int first) {
        return std::uint64_t{concealed_.suit_key(first)} << 32 | concealed_.suit_key(first + 1);
    };
    std::uint64_t rest = std::uint64_t{salt} << 8 | laid_reds_ << 4 | reds_;
    for (const Meld meld : melds()) rest = rest << 8 | (meld.lowest << 2 | static_cast<int>(meld.type));
    std::uint64_t state = rest << 3 | meld_count_;
    state = split_mix(state) ^ suits(0);
    state = split_mix(state) ^ suits(2);
    return split_mix(state);
}

}  // namespace haisai::mahjong::engine
