#include "output/event_writer.h"

#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

std::string bodyFields(const Engine& engine, BodyId body) {
    return body.group == noGroup
               ? ","
               : csvField(engine.settingsOf(body.group).name) + "," + std::to_string(body.id);
}

std::string valueField(const Engine& engine, const Event& event) {
    switch (event.kind) {
    case EventKind::Hit:
        return formatNumber(event.value);
    case EventKind::State:
        return csvField(
            engine.settingsOf(event.body.group).states[static_cast<std::size_t>(event.value)].name);
    case EventKind::Door:
        return csvField(event.name + (event.value != 0 ? " open" : " shut"));
    default:
        return csvField(event.name);
    }
}

} // namespace

EventWriter::EventWriter(const std::filesystem::path& path) : file_(path) {
    file_.write("tick,time,kind,group,index,other_group,other_index,value\n");
}

void EventWriter::addTick(const Engine& engine) {
    std::vector<const Event*> events;
    for (const Event& event : engine.events()) {
        events.push_back(&event);
    }
    // A catch comes before the hit that it deals.
    std::ranges::stable_sort(events, {},
                             [](const Event* event) { return std::pair(event->time, event->kind); });
    for (const Event* event : events) {
        file_.write(std::to_string(engine.tick()) + "," + formatNumber(event->time) + "," +
                    std::string(keyOf(event->kind)) + "," + bodyFields(engine, event->body) + "," +
                    bodyFields(engine, event->other) + "," + valueField(engine, *event) + "\n");
    }
}

} // namespace chaselab::internal
