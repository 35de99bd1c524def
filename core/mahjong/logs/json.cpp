#include "mahjong/logs/json.hpp"

#include <boost/json/src.hpp>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

#ifdef BOOST_NO_EXCEPTIONS
// Boost leaves these to a program without exceptions. Nothing here gives it cause to call them.
namespace boost {
void throw_exception(const std::exception& /*error*/) { std::abort(); }
void throw_exception(const std::exception& /*error*/, const source_location& /*place*/) { std::abort(); }
}  // namespace boost
#endif

namespace haisai::mahjong {
namespace {

struct ClosedText {
    std::string text;
    /// The brackets that were added.
    int open;
};

/// Boost gives nothing of a broken text, and a log's rounds before the break are worth having. So the `sound` start of
/// the text is cut at its last comma or bracket, and closed.
ClosedText closed(std::string_view sound) {
    std::string closers;
    std::size_t kept = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const char c = sound[i];
        if (c == '\\') ++i;
        if (c == '"') in_string = !in_string;
        if (in_string || !std::string_view("[]{},").contains(c)) continue;
        kept = c == ',' ? i : i + 1;
        if (c == '[' || c == '{') closers.insert(0, 1, c == '[' ? ']' : '}');
        if (c == ']' || c == '}') closers.erase(0, 1);
    }
    return {std::string(sound.substr(0, kept)) + closers, static_cast<int>(closers.size())};
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text) {
    boost::json::parser parser;
    boost::system::error_code error;
    length_ = parser.write_some(text.data(), text.size(), error);
    if (error) {
        end_ = error == boost::json::error::incomplete ? End::cut_short : End::broken;
        const ClosedText start = closed(text.substr(0, length_));
        open_ = start.open;
        parser.reset();
        parser.write(start.text.data(), start.text.size(), error);
    }
    if (!error) value_ = std::make_shared<const boost::json::value>(parser.release());
}

Json Json::operator[](std::string_view key) const {
    if (value_ == nullptr || !value_->is_object()) return {};
    const boost::json::object& members = value_->get_object();
    const auto* found = members.find(key);
    if (found == members.end()) return {};
    return {&found->value(), found + 1 == members.end() ? open_ - 1 : 0};
}

Json Json::at(std::size_t index) const {
    if (index >= size()) return {};
    return {&value_->get_array()[index], index + 1 == size() ? open_ - 1 : 0};
}

std::size_t Json::size() const { return is_array() ? value_->get_array().size() : 0; }

std::vector<Json> Json::items() const {
    std::vector<Json> items(size());
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = at(i);
    return items;
}

std::string_view Json::text() const { return is_text() ? std::string_view(value_->get_string()) : ""; }

std::optional<double> Json::number() const {
    if (value_ == nullptr || !value_->is_number()) return std::nullopt;
    boost::system::error_code never;
    return value_->to_number<double>(never);
}

std::optional<int> Json::integer(int min, int max) const {
    auto given = number();
    // Some programs that save a file again put its numbers in quotes.
    const std::string_view digits = text();
    if (int quoted = 0; !digits.empty()) {
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), quoted);
        if (error == std::errc{} && end == digits.data() + digits.size()) given = quoted;
    }
    if (!given || *given < min || *given > max || *given != std::floor(*given)) return std::nullopt;
    return static_cast<int>(*given);
}

std::optional<bool> Json::flag() const {
    return value_ != nullptr && value_->is_bool() ? std::optional(value_->get_bool()) : std::nullopt;
}

bool Json::is_null() const { return value_ == nullptr || value_->is_null(); }
bool Json::is_text() const { return value_ != nullptr && value_->is_string(); }
bool Json::is_array() const { return value_ != nullptr && value_->is_array(); }

}  // namespace haisai::mahjong
