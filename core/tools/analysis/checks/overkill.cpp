// `overkill`: hunters that are used up all go for the same prey.
#include "analysis/checks/check.h"
#include "analysis/checks/roles.h"
#include "analysis/remedies.h"

#include <map>
#include <set>

namespace chaselab::internal {
namespace {

class OverkillCheck : public Check {
public:
    using Check::Check;

    void observe(const Engine& engine, std::span<const Seen> bodies) override {
        for (const Seen& body : bodies) {
            if (body.quarry && !hunters_.contains(body.id) && preyAlive(engine) > 1) {
                hunters_[body.id] = {body.quarry->body, engine.tick(), {body.place, body.quarry->position}};
            }
            if (const auto hunter = hunters_.find(body.id); hunter != hunters_.end()) {
                hunter->second.isSpent = !body.isActive;
            }
        }
        for (const Event& event : engine.events()) {
            if (event.kind != EventKind::Catch || event.body.group != subject_.group) {
                continue;
            }
            // Where one catch is enough, a second on the same prey does nothing.
            const bool needsOne = engine.settingsOf(event.other.group).onCaught == OnCaught::Expire;
            const bool isOfUse = caught_.insert(event.other).second || !needsOne;
            if (const auto hunter = hunters_.find(event.body.id); hunter != hunters_.end()) {
                hunter->second.wasOfUse = hunter->second.wasOfUse || isOfUse;
            }
        }
    }

    void conclude(const Engine& engine, std::vector<Finding>& found) override {
        std::size_t spent = 0;
        std::vector<std::uint32_t> wasted;
        for (const auto& [id, hunter] : hunters_) {
            const Chasers& prey = engine.allGroups()[hunter.prey.group].chasers;
            const std::optional<std::size_t> index = prey.find(hunter.prey.id);
            spent += hunter.isSpent ? 1 : 0;
            if (hunter.isSpent && !hunter.wasOfUse && caught_.contains(hunter.prey) &&
                !(index && prey.lives(*index))) {
                wasted.push_back(id);
            }
        }
        if (wasted.empty() || 2 * wasted.size() < spent || preyAlive(engine) == 0) {
            return;
        }
        const Hunter& first = hunters_.at(wasted.front());
        std::erase_if(found, [](const Finding& other) { return natureOf(other.kind) == Nature::Miss; });
        Finding& finding = found.emplace_back(
            subject_.finding(FindingKind::Overkill, wasted.front(), first.tick,
                             "wastes " + std::to_string(wasted.size()) + " of " + std::to_string(spent) +
                                 " on prey that another of them kills, and leaves " +
                                 std::to_string(preyAlive(engine)) + " alive"));
        finding.evidence = first.evidence;
        finding.suggest = [](RemedyList& list) { list.set("target.pick", "spread"); };
    }

private:
    struct Hunter {
        BodyId prey; ///< Its first.
        std::int64_t tick = 0;
        Evidence evidence;
        bool isSpent = false;
        bool wasOfUse = false;
    };

    std::size_t preyAlive(const Engine& engine) const {
        std::size_t alive = 0;
        for (const std::uint32_t prey : engine.groups()[subject_.group].modes->builds.front().quarry) {
            alive += engine.allGroups()[prey].aliveCount();
        }
        return alive;
    }

    std::map<std::uint32_t, Hunter> hunters_;
    std::set<BodyId> caught_;
};

} // namespace

std::unique_ptr<Check> checkOverkill(const Subject& subject, const Engine& start) {
    const Group& group = subject.settings();
    const bool applies = group.target && group.target->pick != Pick::Spread &&
                         (group.onCatch == OnCatch::Expire || group.onCatch == OnCatch::Stop) &&
                         std::ranges::any_of(start.groups()[subject.group].modes->all, hunts);
    return applies ? std::make_unique<OverkillCheck>(subject) : nullptr;
}

} // namespace chaselab::internal
