#include "script.hpp"

#include <stdexcept>

#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

namespace haisai::testing {

using namespace mahjong;

namespace {

std::vector<Tile> tiles_of(std::string_view text) { return parse_notation(text).value().loose_tiles(); }

SmallVector<Pai, 4> pais_of(std::string_view text) {
    const std::vector<Tile> tiles = tiles_of(text);
    return {tiles.begin(), tiles.end()};
}

}  // namespace

Script::Script(const Hands& hands, const Rules& rules, event::StartKyoku start) : referee_(rules) {
    if (start.dora_marker == Tile()) start.dora_marker = tile_of("4z");
    start.tehais.resize(rules.players);
    for (const auto& [player, text] : hands) {
        const std::vector<Tile> tiles = tiles_of(text);
        if (tiles.size() != dealt_tiles) throw std::invalid_argument(std::string(text));
        for (int i = 0; i < dealt_tiles; ++i) start.tehais[player][i] = {tiles[i]};
    }
    add(event::StartGame{}).add(start);
}

Script& Script::add(const Event& event) {
    if (!refusal_.empty()) return *this;
    if (const auto applied = referee_.apply(event); !applied) refusal_ = applied.error().reason;
    return *this;
}

int Script::current() const { return referee_.books().player_at(referee_.round().current()); }

Script& Script::draw(int player, std::string_view tile) {
    return add(event::Tsumo{player, {tile == "?" ? std::nullopt : std::optional(tile_of(tile))}});
}

Script& Script::discard(int player, std::string_view tile) { return add(event::Dahai{player, tile_of(tile)}); }

Script& Script::turns(std::string_view tiles) {
    for (const Tile tile : tiles_of(tiles)) {
        const int player = referee_.books().player_at(referee_.round().next_to_draw());
        add(event::Tsumo{player, {tile}}).add(event::Dahai{player, tile, true});
    }
    return *this;
}

Script& Script::play_until(int tiles_left, std::string_view spared, unsigned throwers_of_orphans) {
    const Round& round = referee_.round();
    while (refusal_.empty() && round.tiles_left() > tiles_left) {
        const TileSet left =
            kinds_in_wall(referee_.rules()) - kinds_with(round.known().counts, copies_per_kind) - kinds_of(spared);
        const bool wants_orphan = (throwers_of_orphans >> index_of(round.next_to_draw()) & 1) != 0;
        const TileSet wanted = wants_orphan ? left & orphans : left - orphans;
        turns(tile_name(*(wanted.empty() ? left : wanted).begin()));
    }
    return *this;
}

Script& Script::riichi(int player, std::string_view tile) {
    return draw(player, tile).add(event::Reach{player}).discard(player, tile);
}

Script& Script::claim(int player, std::string_view own) {
    const auto consumed = pais_of(own);
    const Tile taken = referee_.round().offer().value_or(Offer{}).tile;
    if (consumed.size() == 3) return add(event::Daiminkan{player, current(), taken, consumed});
    if (kinds_in(consumed).size() == 1) return add(event::Pon{player, current(), taken, consumed});
    return add(event::Chi{player, current(), taken, consumed});
}

Script& Script::kan(int player, std::string_view own) {
    const auto tiles = pais_of(own);
    return tiles.size() == 1 ? add(event::Kakan{player, tiles[0]}) : add(event::Ankan{player, tiles});
}

Script& Script::dora(std::string_view indicator) { return add(event::Dora{tile_of(indicator)}); }

Script& Script::win(int player, std::string_view ura) {
    const std::vector<Tile> tiles = tiles_of(ura);
    return add(event::Hora{player, current(), Indicators(tiles.begin(), tiles.end())});
}

Script& Script::end_in_draw(std::string_view reason) { return add(event::Ryukyoku{std::string(reason)}); }

const Referee& Script::referee() const {
    if (!refusal_.empty()) throw std::logic_error("refused: " + refusal_);
    return referee_;
}

std::string Script::yaku() const {
    std::string text;
    for (const Yaku each : record().wins.at(0).scored->value.score.yaku)
        text.append(text.empty() ? "" : " ").append(yaku_key(each));
    return text;
}

std::string Script::moves(int player) const { return moves_text(position(player)); }

std::string moves_text(const Position& position) {
    constexpr std::array names{"discard", "riichi", "chi", "pon", "kan", "win", "nine-terminals", "pass", "north"};
    std::vector<std::pair<MoveType, std::vector<Tile>>> groups;
    const Moves moves = legal_moves(position).value();
    for (const Move& move : moves) {
        if (!move.tile || groups.empty() || groups.back().first != move.type)
            groups.emplace_back(move.type, std::vector<Tile>(move.tiles.begin(), move.tiles.end()));
        if (move.tile) groups.back().second.push_back(*move.tile);
    }
    std::string text;
    for (const auto& [type, tiles] : groups) {
        text.append(text.empty() ? "" : ", ").append(names[static_cast<int>(type)]);
        if (!tiles.empty()) text += " " + write_tiles(tiles);
    }
    return text;
}

}  // namespace haisai::testing
