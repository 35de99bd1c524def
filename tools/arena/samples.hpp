#pragma once

// What self-play gives the fit: rows of floats, a table for each thing that is learnt. tools/fit reads them.

#include <filesystem>
#include <map>
#include <ranges>
#include <string>
#include <vector>

namespace haisai::arena {

/// A target that this row says nothing of.
inline constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

class Samples {
public:
    /// One row, from numbers and lists of numbers.
    template <class... Parts>
    void add(const std::string& name, const Parts&... parts) {
        Table& table = tables_[name];
        const std::size_t before = table.numbers.size();
        (append(table.numbers, parts), ...);
        table.width = table.numbers.size() - before;
    }
    void add_all(const Samples& other);
    [[nodiscard]] std::size_t width_of(const std::string& name) const { return tables_.at(name).width; }
    /// The table's width, and then its rows.
    [[nodiscard]] std::string bytes_of(const std::string& name) const;
    /// Each table as NAME.f32.
    void write(const std::filesystem::path& folder) const;

private:
    struct Table {
        std::size_t width = 0;
        std::vector<float> numbers;
    };

    template <class Part>
    static void append(std::vector<float>& numbers, const Part& part) {
        if constexpr (std::ranges::range<Part>) {
            for (const auto& each : part) append(numbers, each);
        } else {
            numbers.push_back(static_cast<float>(part));
        }
    }

    std::map<std::string, Table> tables_;
};

}  // namespace haisai::arena
