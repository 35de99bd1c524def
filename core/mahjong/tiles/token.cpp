#include "mahjong/tiles/token.hpp"

namespace haisai::mahjong {

Checked<Call> call_of(const std::vector<Token>& tokens, std::size_t from, std::size_t to, bool closed) {
    assert(from < tokens.size() && from <= to && to <= tokens.size());
    std::vector<Tile> tiles;
    for (std::size_t i = from; i < to; ++i) {
        if (tokens[i].type != Token::Type::tile)
            return refuse(ErrorCode::syntax, Reason::face_down_outside_kan, {}, {}, tokens[i].at);
        tiles.push_back(tokens[i].tile);
    }
    auto call = make_call(tiles, closed);
    if (!call) call.error().at = tokens[from].at;
    return call;
}

void replace_by_call(std::vector<Token>& tokens, std::size_t from, std::size_t to, const Call& call) {
    assert(from < to && to <= tokens.size());
    tokens[from].type = Token::Type::call;
    tokens[from].call = call;
    tokens.erase(tokens.begin() + static_cast<int>(from) + 1, tokens.begin() + static_cast<int>(to));
}

Checked<void> join_as_call(std::vector<Token>& tokens, std::size_t from, std::size_t to, bool closed) {
    const auto call = call_of(tokens, from, to, closed);
    if (!call) return std::unexpected(call.error());
    replace_by_call(tokens, from, to, *call);
    return {};
}

}  // namespace haisai::mahjong
