#pragma once

#include "mahjong/table/position.hpp"  // IWYU pragma: export
