#include "mahjong/logs/json.hpp"

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>
#include <cmath>
#include <cstdlib>
#include <limits>

#ifdef BOOST_NO_EXCEPTIONS
// Boost leaves these to a program without exceptions. Nothing here gives it cause to call them.
namespace boost {
void throw_exception(const std::exception& /*error*/) { std::abort(); }
void throw_exception(const std::exception& /*error*/, const source_location& /*place*/) { std::abort(); }
}  // namespace boost
#endif

namespace haisai::mahjong {

/// The parser's handler. Unlike Boost's own, it keeps what was read before a fault.
class JsonBuilder {
public:
    using Error = boost::system::error_code;
    using Text = boost::json::string_view;

    static constexpr std::size_t max_object_size = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t max_array_size = max_object_size;
    static constexpr std::size_t max_key_size = max_object_size;
    static constexpr std::size_t max_string_size = max_object_size;

    static bool on_document_begin(Error& /*error*/) { return true; }
    static bool on_document_end(Error& /*error*/) { return true; }
    static bool on_number_part(Text /*part*/, Error& /*error*/) { return true; }
    static bool on_comment_part(Text /*part*/, Error& /*error*/) { return true; }
    static bool on_comment(Text /*part*/, Error& /*error*/) { return true; }

    bool on_array_begin(Error& /*error*/) { return open(Json::Array{}); }
    bool on_object_begin(Error& /*error*/) { return open(Json::Object{}); }
    bool on_array_end(std::size_t /*size*/, Error& error) { return close(error); }
    bool on_object_end(std::size_t /*size*/, Error& error) { return close(error); }
    bool on_key_part(Text part, std::size_t /*size*/, Error& /*error*/) { return append(part); }
    bool on_string_part(Text part, std::size_t /*size*/, Error& /*error*/) { return append(part); }
    bool on_key(Text part, std::size_t /*size*/, Error& /*error*/) {
        std::get<Json::Object>(open_.back().value_).push_back({take_text(part), {}});
        return true;
    }
    bool on_string(Text part, std::size_t /*size*/, Error& error) { return add(take_text(part), error); }
    bool on_int64(std::int64_t number, Text /*text*/, Error& error) { return add(static_cast<double>(number), error); }
    bool on_uint64(std::uint64_t number, Text /*text*/, Error& error) {
        return add(static_cast<double>(number), error);
    }
    bool on_double(double number, Text /*text*/, Error& error) { return add(number, error); }
    bool on_bool(bool flag, Error& error) { return add(flag, error); }
    bool on_null(Error& error) { return add({}, error); }

    [[nodiscard]] bool is_too_large() const { return values_ > max_json_values; }

    Json finish() {
        Error ignored;
        while (!open_.empty()) {
            open_.back().is_whole_ = false;
            close(ignored);
        }
        return std::move(root_);
    }

private:
    bool append(Text part) {
        text_.append(part.data(), part.size());
        return true;
    }

    std::string take_text(Text last_part) {
        append(last_part);
        return std::exchange(text_, {});
    }

    bool open(Json container) {
        open_.push_back(std::move(container));
        return true;
    }

    bool close(Error& error) {
        Json closed = std::move(open_.back());
        open_.pop_back();
        return add(std::move(closed), error);
    }

    bool add(Json value, Error& error) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (auto* items = std::get_if<Json::Array>(&open_.back().value_)) {
            items->push_back(std::move(value));
        } else {
            std::get<Json::Object>(open_.back().value_).back().value = std::move(value);
        }
        if (++values_ > max_json_values) error = boost::json::error::array_too_large;
        return !is_too_large();
    }

    std::vector<Json> open_;
    std::string text_;
    Json root_;
    int values_ = 0;
};

namespace {

const Json& null() {
    static const Json value;
    return value;
}

boost::json::value to_boost(const Json& json) {
    if (const auto whole = json.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()))
        return *whole;
    if (const auto* number = std::get_if<double>(&json.value())) return *number;
    if (const auto flag = json.flag()) return *flag;
    if (json.is_text()) return boost::json::string(json.text());
    if (const auto* members = std::get_if<Json::Object>(&json.value())) {
        boost::json::object object;
        for (const auto& [key, value] : *members) object.emplace(key, to_boost(value));
        return object;
    }
    if (json.is_null()) return nullptr;
    boost::json::array array;
    for (const Json& item : json.items()) array.push_back(to_boost(item));
    return array;
}

}  // namespace

Json::Json(bool flag) : value_(flag) {}
Json::Json(int number) : value_(static_cast<double>(number)) {}
Json::Json(double number) : value_(number) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(std::string_view text) : value_(std::string(text)) {}
Json::Json(const char* text) : value_(std::string(text)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json() = default;
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

const Json& Json::operator[](std::string_view key) const {
    const auto* members = std::get_if<Object>(&value_);
    if (members == nullptr) return null();
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? null() : found->value;
}

const Json& Json::at(std::size_t index) const { return index < items().size() ? items()[index] : null(); }

std::span<const Json> Json::items() const {
    const auto* items = std::get_if<Array>(&value_);
    return items != nullptr ? std::span(*items) : std::span<const Json>();
}

std::string_view Json::text() const { return is_text() ? std::string_view(std::get<std::string>(value_)) : ""; }

std::optional<int> Json::integer(int min, int max) const {
    const auto* number = std::get_if<double>(&value_);
    if (number == nullptr || *number < min || *number > max || *number != std::floor(*number)) return std::nullopt;
    return static_cast<int>(*number);
}

std::optional<bool> Json::flag() const {
    const auto* flag = std::get_if<bool>(&value_);
    return flag != nullptr ? std::optional(*flag) : std::nullopt;
}

ParsedJson parse_json(std::string_view text) {
    using End = ParsedJson::End;
    boost::json::basic_parser<JsonBuilder> parser(boost::json::parse_options{});
    JsonBuilder::Error error;
    const std::size_t length = parser.write_some(false, text.data(), text.size(), error);
    End end = error ? End::broken : End::whole;
    if (error == boost::json::error::incomplete) end = End::cut_short;
    if (parser.handler().is_too_large()) end = End::too_large;
    return {parser.handler().finish(), end, length};
}

std::string write_json(const Json& json) { return boost::json::serialize(to_boost(json)); }

}  // namespace haisai::mahjong
