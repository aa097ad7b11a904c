#include "ui/panels/topics.h"

#include <QObject>

namespace chaselab::internal::ui {

Topic topicOf(const ParamSpec& spec) {
    using enum Topic;
    // By the first part of the key.
    static constexpr std::pair<std::string_view, Topic> byKey[] = {
        {"reaction", Senses}, {"sight", Senses},  {"target", Senses},  {"spawn", Appears},
        {"lifetime", Ends},   {"on_catch", Ends}, {"on_caught", Ends}, {"on_wall", Ends},
        {"on_death", Ends},   {"end", Ends},      {"vars", Advanced}};
    if (spec.section == ParamSection::Main || spec.section == ParamSection::Hidden ||
        spec.key == "world.gravity") {
        return Main;
    }
    if (spec.section == ParamSection::Advanced || spec.key == "terrain.wall") {
        return Advanced;
    }
    const std::string_view head = std::string_view(spec.key).substr(0, spec.key.find('.'));
    for (const auto& [key, topic] : byKey) {
        if (key == head) {
            return topic;
        }
    }
    return spec.section == ParamSection::Fight   ? Fights
           : spec.section == ParamSection::Start ? Appears
                                                 : Moves;
}

QString titleOf(Topic topic) {
    const QString titles[] = {{},
                              QObject::tr("Movement"),
                              QObject::tr("Senses"),
                              QObject::tr("Fighting"),
                              QObject::tr("Start and waves"),
                              QObject::tr("Ending"),
                              QObject::tr("Advanced")};
    return titles[static_cast<int>(topic)];
}

} // namespace chaselab::internal::ui
