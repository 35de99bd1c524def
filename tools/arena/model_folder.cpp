#include "arena/model_folder.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <vector>

#include "common/weights_file.hpp"

namespace haisai::arena {
namespace {

template <class Weights>
std::unique_ptr<Weights> read(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const std::vector<unsigned char> bytes(std::istreambuf_iterator<char>(stream), {});
    if (!holds_weights<Weights>(bytes))
        throw std::runtime_error(file.string() + " is missing, or isn't of version " +
                                 std::to_string(Weights::version));
    return weights_in<Weights>(bytes);
}

}  // namespace

ModelFolder::ModelFolder(const std::filesystem::path& folder, int players)
    : opponents_(read<mahjong::ProfileWeights>(folder / ("opponents-" + std::to_string(players) + ".f32"))),
      rates_(read<mahjong::engine::Rates>(folder / ("rates-" + std::to_string(players) + ".f32"))) {}

}  // namespace haisai::arena
