#include "ui/states/chaser_doing.h"

#include "behaviours/behaviour.h"
#include "ui/common/convert.h"
#include "ui/states/state_words.h"

#include <QObject>

namespace chaselab::internal::ui {

namespace {

QString sightSentence(SightState sight, bool seeksTarget) {
    if (sight == SightState::Sees) {
        return QObject::tr("It sees the target.");
    }
    if (sight == SightState::NeverSeen || !seeksTarget) {
        return QObject::tr("It cannot see the target.");
    }
    if (sight == SightState::GoingToLastSeen) {
        return QObject::tr("It is going to where it last saw the target.");
    }
    return sight == SightState::Searching ? QObject::tr("It is searching where it last saw the target.")
                                          : QObject::tr("It has lost the target, and given up.");
}

/// The one thing that most explains how it moves, if any does.
QString movementSentence(const Inspection& chaser) {
    if (chaser.status == ChaserStatus::Stopped) {
        return QObject::tr("It caught the target, and has stopped.");
    }
    if (chaser.status == ChaserStatus::Expired) {
        return QObject::tr("It has expired.");
    }
    if (chaser.rule.badLine) {
        return QObject::tr("It holds, because a value on line %1 of its rule is not finite.")
            .arg(*chaser.rule.badLine);
    }
    if (chaser.status == ChaserStatus::Touching) {
        return QObject::tr("It is touching the target.");
    }
    if (chaser.sight && (chaser.sight != SightState::Sees || !chaser.isRouted)) {
        return sightSentence(*chaser.sight, chaser.rule.seeksTarget);
    }
    return chaser.isRouted ? QObject::tr("It is finding its way round walls.") : QString();
}

} // namespace

ChaserDoing doingOf(const Frame& frame, const Inspection& chaser) {
    const Group& group = frame.scenario->groups[chaser.id.group];
    const std::shared_ptr<const Behaviour> behaviour = findBehaviour(*frame.scenario, chaser.rule.behaviour);
    ChaserDoing doing{translated(behaviour->label), movementSentence(chaser)};
    if (frame.stay) {
        const double seconds =
            static_cast<double>(frame.tick - frame.stay->enteredTick) / frame.scenario->tickRate;
        doing.what = QObject::tr("In %1 for %2 s")
                         .arg(toQt(group.states[frame.stay->state].name), fixedNumber(seconds, 1));
        doing.why = (stayReason(group, *frame.stay) + '\n' + doing.why).trimmed();
    } else if (doing.why.isEmpty()) {
        doing.why = translated(behaviour->summary);
    }
    return doing;
}

} // namespace chaselab::internal::ui
