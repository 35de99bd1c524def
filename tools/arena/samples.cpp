#include "arena/samples.hpp"

#include <fstream>

namespace haisai::arena {

void Samples::add_all(const Samples& other) {
    for (const auto& [name, theirs] : other.tables_) {
        Table& table = tables_[name];
        table.width = theirs.width;
        table.numbers.insert(table.numbers.end(), theirs.numbers.begin(), theirs.numbers.end());
    }
}

std::string Samples::bytes_of(const std::string& name) const {
    const Table& table = tables_.at(name);
    const auto width = static_cast<float>(table.width);
    std::string bytes(reinterpret_cast<const char*>(&width), sizeof(float));
    return bytes.append(reinterpret_cast<const char*>(table.numbers.data()), table.numbers.size() * sizeof(float));
}

void Samples::write(const std::filesystem::path& folder) const {
    std::filesystem::create_directories(folder);
    for (const std::string& name : std::views::keys(tables_)) {
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(folder / (name + ".f32"), std::ios::binary);
        file << bytes_of(name);
    }
}

}  // namespace haisai::arena
