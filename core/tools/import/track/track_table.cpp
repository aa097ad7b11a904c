#include "import/track/track_table.h"

#include "import/track/printed_vectors.h"
#include "import/track/track_rows.h"
#include "import/track/track_timing.h"
#include "io/files.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace chaselab::internal {
namespace {

/// The first few, for a message.
std::string shortListOf(std::vector<std::string> items) {
    constexpr std::size_t most = 12;
    if (items.size() > most) {
        items[most] = "and " + formatCount(static_cast<double>(items.size() - most)) + " more";
        items.resize(most + 1);
    }
    return joined(items, ", ");
}

} // namespace

TrackTable TrackTable::load(const std::filesystem::path& path) {
    return {readTextFile(path), utf8Of(path)};
}

TrackTable::TrackTable(std::string text, std::string source)
    : text_(std::make_shared<const std::string>(
          atPlace(source, [&] { return withVectorsAsColumns(std::move(text)); }))),
      source_(std::move(source)), layout_(atPlace(source_, [this] { return findTableLayout(*text_); })) {
    atPlace(source_, [this] { suggestColumns(); });
    for (std::size_t column = 0; column < layout_.names.size(); ++column) {
        if (layout_.names[column].empty()) {
            layout_.names[column] = "column " + std::to_string(column + 1);
        }
    }
}

void TrackTable::suggestColumns() {
    std::vector<std::string> names = layout_.names;
    if (names == std::vector<std::string>(2)) {
        names = {"x", "y"};
    }
    const std::vector<std::size_t> xs = bestColumns(names, ColumnRole::X);
    const std::vector<std::size_t> ys = bestColumns(names, ColumnRole::Y);
    suggested_.x = xs.size() == 1 ? std::optional(xs[0]) : std::nullopt;
    suggested_.y = ys.size() == 1 ? std::optional(ys[0]) : std::nullopt;
    if (const std::vector<std::size_t> times = bestColumns(names, ColumnRole::Time); !times.empty()) {
        suggested_.time = times[0];
    }
    // A column called "id" may only number the rows, with the real one beside it.
    std::optional<std::size_t> numbering;
    for (int tries = 0; tries < 3 && !suggested_.idColumn; ++tries) {
        if (const std::vector<std::size_t> ids = bestColumns(names, ColumnRole::Id); !ids.empty()) {
            suggested_.idColumn = numbersItsRows(ids[0]) ? std::nullopt : std::optional(ids[0]);
            numbering = numbering.value_or(ids[0]);
            names[ids[0]].clear();
        }
    }
    if (!suggested_.idColumn && startsWithTooManyAtOnce()) {
        suggested_.idColumn = numbering;
    }
}

/// Whether more rows than there may be ids all have the first row's time. No one track is like that.
bool TrackTable::startsWithTooManyAtOnce() const {
    CsvCursor row = layout_.rows;
    if (!suggested_.time || !row.next()) {
        return false;
    }
    const std::size_t column = suggested_.time.value_or(0);
    const std::string_view time = row[column];
    std::size_t rows = 1;
    while (rows <= limits::trackIds && row.next() && row[column] == time) {
        ++rows;
    }
    return rows > limits::trackIds;
}

bool TrackTable::numbersItsRows(std::size_t column) const {
    std::unordered_set<std::string_view> seen;
    for (CsvCursor row = layout_.rows; seen.size() <= limits::trackSamples && row.next();) {
        if (!seen.insert(row[column]).second) {
            return false;
        }
    }
    return seen.size() > 1;
}

std::size_t TrackTable::columnCalled(std::string_view name) const {
    const std::vector<std::string>& names = layout_.names;
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, lowerCase(name), lowerCase);
    }
    if (found != names.end()) {
        return found - names.begin();
    }
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (name == std::to_string(column + 1)) {
            return column;
        }
    }
    throw InputError(source_, unknownName("column", name, names));
}

std::vector<TrackId> TrackTable::ids(const TrackChoices& choices) const {
    return idsUntil(choices, [](const TrackId& /*id*/) { return false; });
}

std::vector<TrackId> TrackTable::idsUntil(const TrackChoices& choices,
                                          const std::function<bool(const TrackId&)>& isEnough) const {
    std::vector<TrackId> found;
    if (!choices.idColumn) {
        return found;
    }
    std::unordered_map<std::string_view, std::size_t> places;
    atPlace(source_, [&] {
        for (CsvCursor row = layout_.rows; row.next();) {
            if (!holdsPosition(row, choices)) {
                continue;
            }
            const auto [place, fresh] = places.try_emplace(row[*choices.idColumn], found.size());
            if (fresh && found.size() == limits::trackIds) {
                throw InputError(lineName(row.line()),
                                 "more than the limit of " + formatCount(limits::trackIds) + " ids");
            }
            if (fresh) {
                found.push_back({row.text(*choices.idColumn)});
            }
            ++found[place->second].rows;
            if (isEnough(found[place->second])) {
                return;
            }
        }
    });
    return found;
}

bool TrackTable::needsRate(const TrackChoices& choices) const {
    return statedTimeUnit(choices, layout_.names) == TimeUnit::Frames;
}

void TrackTable::requireColumns(const TrackChoices& choices) const {
    const auto ask = [this](const std::string& cause) {
        throw TrackQuestion(TrackQuestion::About::Columns, source_, cause);
    };
    for (const std::optional<std::size_t>& column : {choices.x, choices.y, choices.time, choices.idColumn}) {
        if (column >= layout_.names.size()) {
            ask("there are only " + std::to_string(layout_.names.size()) + " columns");
        }
    }
    if (!choices.x || !choices.y) {
        const std::string axis = choices.x ? "y" : "x";
        const std::vector<std::size_t> tied =
            bestColumns(layout_.names, choices.x ? ColumnRole::Y : ColumnRole::X);
        std::vector<std::string> names;
        for (std::size_t column = 0; column < layout_.names.size(); ++column) {
            if (tied.size() < 2 || std::ranges::binary_search(tied, column)) {
                names.push_back(inQuotes(layout_.names[column]));
            }
        }
        ask("cannot tell which column is " + axis + "; choose one of " + shortListOf(names));
    }
}

void TrackTable::requireId(const TrackChoices& choices) const {
    const auto ask = [this](const std::string& cause) {
        throw TrackQuestion(TrackQuestion::About::Id, source_, cause);
    };
    if (!choices.idColumn) {
        if (choices.id) {
            ask("there is no id column in which to find " + inQuotes(*choices.id));
        }
        return;
    }
    const std::vector<TrackId> found = idsUntil(choices, [&choices](const TrackId& id) {
        // A track past the limit is about to be refused, so the rest of the file can go unread.
        return choices.id ? isSameId(id.value, *choices.id) : id.rows > limits::trackSamples;
    });
    if (found.empty() || (choices.id ? isSameId(found.back().value, *choices.id) : found.size() == 1)) {
        return;
    }
    std::vector<std::string> values;
    values.reserve(found.size());
    for (const TrackId& id : found) {
        values.push_back(inQuotes(id.value));
    }
    ask("column " + inQuotes(layout_.names[*choices.idColumn]) +
        (choices.id ? " has no id " + inQuotes(*choices.id)
                    : " holds " + formatCount(static_cast<double>(found.size())) + " ids") +
        "; choose one of " + shortListOf(values));
}

Track TrackTable::read(const TrackChoices& choices) const {
    requireColumns(choices);
    requireId(choices);
    try {
        return timedTrack(readTrackRows(layout_, choices), choices, layout_.names);
    } catch (const TrackQuestion& question) {
        throw TrackQuestion(question.about(), source_, question.what());
    } catch (const InputError& error) {
        throw InputError(source_, error.what());
    }
}

} // namespace chaselab::internal
