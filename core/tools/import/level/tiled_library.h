#pragma once

#include "import/level/tiled_map.h"

namespace chaselab::internal {

/// Reads a map's tilesets, objects and templates, and each external file only once. A file that cannot
/// be read becomes a warning of the map and a `problem` of whatever depends on it.
class TiledLibrary {
public:
    explicit TiledLibrary(TiledMap& map) : map_(map) {}

    /// Those that `owner`, a map or a template in `file`, lists.
    TilesetsByGid readTilesets(const LevelNode& owner, const std::filesystem::path& file);
    /// Adds those of an object layer in `file` to `layer`. Without `tilesets`, they are a tile's shapes.
    void readObjects(const LevelNode& owner, const std::filesystem::path& file, const TilesetsByGid* tilesets,
                     TiledLayer& layer);

private:
    struct Template {
        TiledObject object;
        std::string problem;
    };

    const TiledTileset* externalTileset(const std::filesystem::path& file);
    TiledTileset readTileset(const LevelNode& node, const std::filesystem::path& file);
    const Template& objectTemplate(const std::filesystem::path& file, bool withTiles);
    void readObject(const LevelNode& node, const TilesetsByGid* tilesets, TiledObject& object);
    void countItem();

    TiledMap& map_;
    std::map<std::filesystem::path, const TiledTileset*> tilesets_;
    std::map<std::pair<std::filesystem::path, bool>, Template> templates_;
    std::size_t items_ = 0;
};

} // namespace chaselab::internal
