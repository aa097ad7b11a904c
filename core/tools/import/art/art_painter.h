#pragma once

#include "import/level/level_file.h"
#include "import/level/level_geometry.h"
#include "raster/picture.h"

#include <map>

namespace chaselab::internal {

/// A colour, or what to multiply one by. Each part is from 0 to 1.
struct Tint {
    double red = 1;
    double green = 1;
    double blue = 1;
    double alpha = 1;

    Tint operator*(const Tint& other) const {
        return {red * other.red, green * other.green, blue * other.blue, alpha * other.alpha};
    }
};

/// From RRGGBB or AARRGGBB, with or without a #.
std::optional<Tint> tintOfHex(std::string_view text);

/// A rectangle of an image. Nothing is drawn for one without an image, or where it lies outside it.
struct ImagePart {
    const Picture* image = nullptr;
    Point corner;
    Point size;
};

ImagePart wholeImage(const Picture& image);

/// Flattens a level's tiles and sprites into one picture, with hard pixels.
class ArtPainter {
public:
    /// Comes first: which of the level's pixels the picture shows, and with how many of its own for each.
    void cover(const LevelBounds& bounds, const Tint& background, double detail = 1);

    /// Each file is read once, and kept for as long as the painter. One that cannot be gives null and a note.
    const Picture* image(const std::filesystem::path& file, const std::optional<Tint>& transparent = {});
    void noteMissing(const std::string& why);

    /// `frame` takes the part's own pixels, from its corner, to the level's.
    void draw(const ImagePart& part, const Placement& frame, const Tint& tint = {});
    void fill(Point size, const Placement& frame, const Tint& colour);
    /// A unit is about the work of one pixel. Throws InputError once too many are spent.
    void spend(double units);

    /// There is no image if nothing was drawn, or without `encoded`.
    LevelArt finish(bool encoded);

private:
    Point corner_;
    double scale_ = 1; ///< Picture pixels for each of the level's.
    std::uint32_t background_ = 0;
    Picture picture_; ///< Gets its pixels with the first thing drawn.
    std::map<std::pair<std::filesystem::path, std::uint32_t>, Picture> images_;
    LinkedFiles files_;
    std::size_t imagePixels_ = 0;
    double spent_ = 0;
    std::set<std::string> missing_;
};

} // namespace chaselab::internal
