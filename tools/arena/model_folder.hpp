#pragma once

#include <filesystem>
#include <memory>

#include "mahjong/engine/model.hpp"

namespace haisai::arena {

/// The weights in a folder like core/mahjong/models.
class ModelFolder {
public:
    /// Throws if a file is missing, or of another version.
    ModelFolder(const std::filesystem::path& folder, int players);

    [[nodiscard]] mahjong::engine::Model model() const { return {*opponents_, *rates_}; }

private:
    std::unique_ptr<mahjong::ProfileWeights> opponents_;
    std::unique_ptr<mahjong::engine::Rates> rates_;
};

}  // namespace haisai::arena
