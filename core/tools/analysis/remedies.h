#pragma once

#include "analysis/findings.h"
#include "scenario/parameters.h"

namespace chaselab::internal {

/// A change that might cure a finding. Whether it does is for a rerun to show.
struct Remedy {
    /// Made as they stand.
    std::vector<Setting> settings;
    /// If not empty, a number to move from its present value toward `furthest`, no further than is needed.
    std::string dial;
    double furthest = 0;
    std::string description; ///< If the settings do not speak for themselves.
};

/// Collects remedies, and leaves out those that do not apply to the group or would change nothing. A key is
/// the state's own setting, if it has one, and otherwise the group's.
class RemedyList {
public:
    RemedyList(const Scenario& scenario, std::size_t group, std::optional<std::size_t> state);

    /// From here on, keys are those of another group.
    void turnTo(std::size_t group);

    void set(const std::string& key, const ParamValue& value);
    /// Several keys at once.
    void add(std::vector<Setting> settings);
    /// One with whole paths.
    void offer(Remedy remedy) { remedies_.push_back(std::move(remedy)); }
    /// Multiplies a number that is set by up to `factor`, together with the keys in `with`.
    void scale(const std::string& key, double factor, std::vector<Setting> with = {});
    void moveTo(const std::string& key, double furthest);
    /// Each parameter of a rule that the user wrote, down and then up.
    void scaleOwnRule();
    /// Only in place of another built-in that goes straight for its target. Any other is what the enemy is
    /// for.
    void swapBehaviour(lang::Trait trait, std::vector<Setting> with = {});

    /// These change a transition.
    void reword(StateExit way, const std::string& when);
    void setNumber(StateExit way, std::size_t which, double value);
    void scaleNumbers(StateExit way, double factor);
    /// If `leash` limits its way from home, lets it chase a little further than `alarm` lets it notice.
    void lengthenLeash(StateExit leash, StateExit alarm);
    std::string pathOf(StateExit way, const std::string& key) const;

    std::optional<double> numberAt(const std::string& key) const;
    std::vector<Remedy> take() { return std::move(remedies_); }

private:
    const Parameter* parameterAt(const std::string& path) const;
    std::string pathOf(const std::string& key) const;
    const ParamSpec* specOf(const std::string& key) const;
    std::shared_ptr<const Behaviour> behaviour() const;

    const Scenario& scenario_;
    std::size_t group_ = 0;
    std::optional<std::size_t> state_;
    std::vector<Parameter> parameters_;
    std::vector<Remedy> remedies_;
};

/// What to try for one finding, the changes that keep most of its character first.
std::vector<Remedy> remediesFor(const Finding& finding, const Scenario& scenario);

/// The part of remediesFor() for a flicker or a dead state.
void addTransitionRemedies(RemedyList& list, const Finding& finding, const Group& group);

} // namespace chaselab::internal
