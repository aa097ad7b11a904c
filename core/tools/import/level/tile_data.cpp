#include "import/level/tile_data.h"

#include "import/level/base64.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace chaselab::internal {
namespace {

using TileBytes = std::vector<unsigned char>;
constexpr std::size_t gidBytes = 4;

bool isDataSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

[[noreturn]] void refuseExtraTiles(std::size_t count) {
    throw InputError("", "the data runs past its limit, the " + formatCount(static_cast<double>(count)) +
                             " tiles that its width and height call for");
}

std::vector<std::uint32_t> decodeCsvTiles(std::string_view text, std::size_t count) {
    std::vector<std::uint32_t> gids;
    const char* const end = text.data() + text.size();
    bool commaAllowed = false;
    for (const char* at = text.data(); at != end;) {
        if (isDataSpace(*at) || (*at == ',' && commaAllowed)) {
            commaAllowed = commaAllowed && *at != ',';
            ++at;
            continue;
        }
        if (gids.size() == count) {
            refuseExtraTiles(count);
        }
        const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
        if (error != std::errc() || (next != end && *next != ',' && !isDataSpace(*next))) {
            const std::string_view rest(at, end);
            throw InputError("cell " + std::to_string(gids.size()),
                             inQuotes(rest.substr(0, rest.find_first_of(",\n"))) + " is not a tile number");
        }
        at = next;
        commaAllowed = true;
    }
    return gids;
}

/// Tells zlib from gzip by the header.
TileBytes inflateTiles(TileBytes packed, std::size_t count) {
    TileBytes bytes(count * gidBytes + 1); // The spare byte shows whether there is more.
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) {
        throw std::bad_alloc();
    }
    const int status = inflate(&stream, Z_FINISH);
    const char* const cause = stream.msg != nullptr ? stream.msg : "it ends early";
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0) {
        throw InputError("", std::string("the compressed data is damaged: ") + cause);
    }
    bytes.resize(stream.total_out);
    return bytes;
}

TileBytes unpackZstdTiles(const TileBytes& packed, std::size_t count) {
    TileBytes bytes(count * gidBytes);
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        refuseExtraTiles(count);
    }
    if (ZSTD_isError(size) != 0) {
        throw InputError("", "the compressed data is damaged: " + lowerCase(ZSTD_getErrorName(size)));
    }
    bytes.resize(size);
    return bytes;
}

std::vector<std::uint32_t> decodeBinaryTiles(std::string_view text, const std::string& compression,
                                             std::size_t count) {
    TileBytes bytes = decodeBase64(text);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflateTiles(std::move(bytes), count);
    } else if (compression == "zstd") {
        bytes = unpackZstdTiles(bytes, count);
    } else if (!compression.empty()) {
        throw InputError("", "the compression " + inQuotes(compression) + " is not zlib, gzip or zstd");
    }
    if (bytes.size() > count * gidBytes) {
        refuseExtraTiles(count);
    }
    std::vector<std::uint32_t> gids(bytes.size() / gidBytes);
    const unsigned char* byte = bytes.data();
    for (std::uint32_t& gid : gids) {
        gid = byte[0] | std::uint32_t{byte[1]} << 8U | std::uint32_t{byte[2]} << 16U |
              std::uint32_t{byte[3]} << 24U;
        byte += gidBytes;
    }
    return gids;
}

} // namespace

std::vector<std::uint32_t> decodeTileData(const LevelNode& data, const std::string& encoding,
                                          const std::string& compression, std::size_t count) {
    std::vector<std::uint32_t> gids;
    if (data.isList() || (data.isXml() && encoding.empty())) {
        gids = data.wholeNumbers("gid");
    } else if (encoding == "base64") {
        gids = decodeBinaryTiles(data.content(), compression, count);
    } else if (encoding == "csv" || encoding.empty()) {
        gids = decodeCsvTiles(data.content(), count);
    } else {
        throw InputError("", "the encoding " + inQuotes(encoding) + " is not csv or base64");
    }
    if (gids.size() > count) {
        refuseExtraTiles(count);
    }
    if (gids.size() < count) {
        throw InputError("", "the data holds " + formatCount(static_cast<double>(gids.size())) +
                                 " tiles, but its width and height call for " +
                                 formatCount(static_cast<double>(count)));
    }
    return gids;
}

} // namespace chaselab::internal
