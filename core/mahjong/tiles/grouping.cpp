#include "mahjong/tiles/grouping.hpp"

#include <algorithm>

#include "mahjong/tiles/written_calls.hpp"

namespace haisai::mahjong {
namespace {

using Type = Token::Type;

/// The first indicator, and one for each kan.
constexpr std::size_t most_dora = 5;

/// Takes each dora mark out of the tokens, with its tiles. After a hand they run to the end; before it, to a gap.
Checked<std::vector<WrittenTile>> take_indicators(Scan& scan) {
    std::vector<Token>& tokens = scan.tokens;
    std::vector<WrittenTile> indicators;
    for (auto mark = tokens.begin();
         (mark = std::ranges::find(tokens, Type::dora_mark, &Token::type)) != tokens.end();) {
        const bool leads = mark == tokens.begin();
        const bool names_indicators = mark->meaning != 0;
        auto end = mark + 1;
        for (; end != tokens.end() && end->type == Type::tile; ++end) {
            if (leads && end != mark + 1 && end->gap != Gap::none) break;
            indicators.push_back({names_indicators ? end->tile : Tile(kind_before(end->tile.kind())), end->at});
        }
        if (end == mark + 1 || indicators.size() > most_dora) {
            return refuse(ErrorCode::syntax, Reason::dora_count, {}, {{"max", most_dora}}, mark->at);
        }
        if (!names_indicators) scan.assumed.push_back(Assumption::dora_not_indicator);
        tokens.erase(mark, end);
    }
    return indicators;
}

/// ツモ or ロン stands beside the last concealed tile, before or after it.
Checked<void> check_draw_mark(const std::vector<Token>& tokens) {
    const auto is_mark = [](const Token& token) { return token.type == Type::draw_mark; };
    const auto is_tile = [](const Token& token) { return token.type == Type::tile; };
    auto mark = std::ranges::find_if(tokens, is_mark);
    if (mark == tokens.end()) return {};
    if (const auto second = std::find_if(mark + 1, tokens.end(), is_mark); second != tokens.end()) {
        mark = second;
    } else {
        const auto tiles_after = std::count_if(mark, tokens.end(), is_tile);
        if (tiles_after == 1 || (tiles_after == 0 && mark != tokens.begin() && is_tile(mark[-1]))) return {};
    }
    return refuse(ErrorCode::syntax, Reason::misplaced_draw_mark, {}, {}, mark->at);
}

/// Between two suits a hyphen is plainly a gap. Within one, as in "4s5s-6s", some mean a call by it.
bool has_hyphen_within_suit(const std::vector<Token>& tokens) {
    const auto is_split = [](const Token& left, const Token& right) {
        return right.gap == Gap::hyphen && left.type == Type::tile && right.type == Type::tile &&
               suit_of(left.tile.kind()) == suit_of(right.tile.kind());
    };
    return std::ranges::adjacent_find(tokens, is_split) != tokens.end();
}

}  // namespace

Checked<Notation> group_tiles(Scan scan) {
    if (auto joined = join_calls(scan); !joined) return std::unexpected(joined.error());
    auto indicators = take_indicators(scan);
    if (!indicators) return std::unexpected(indicators.error());
    if (auto placed = check_draw_mark(scan.tokens); !placed) return std::unexpected(placed.error());
    if (has_hyphen_within_suit(scan.tokens)) scan.assumed.push_back(Assumption::hyphen_is_gap);

    Notation notation{.indicators = std::move(*indicators), .assumed = std::move(scan.assumed)};
    std::ranges::sort(notation.assumed);
    notation.assumed.erase(std::ranges::unique(notation.assumed).begin(), notation.assumed.end());
    notation.tiles.reserve(scan.tokens.size());
    for (const Token& token : scan.tokens) {
        assert(token.type == Type::tile || token.type == Type::call || token.type == Type::draw_mark);
        if (token.type == Type::tile) notation.tiles.push_back({token.tile, token.at});
        if (token.type == Type::call) notation.calls.push_back({token.call, token.at});
    }
    return notation;
}

}  // namespace haisai::mahjong
