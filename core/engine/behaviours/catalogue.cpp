#include "behaviours/behaviour.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {

Behaviour simpleBehaviour();
Behaviour lineOfSightBehaviour();
Behaviour arriveBehaviour();
Behaviour pursueBehaviour();
Behaviour interceptBehaviour();
Behaviour proNavBehaviour();
Behaviour surroundBehaviour();
Behaviour packBehaviour();
Behaviour standoffBehaviour();
Behaviour chargeBehaviour();
Behaviour ghostBehaviour();

std::span<const Behaviour> behaviours() {
    static const std::vector<Behaviour> catalogue{
        simpleBehaviour(),      //
        lineOfSightBehaviour(), //
        arriveBehaviour(),      //
        pursueBehaviour(),      //
        interceptBehaviour(),   //
        proNavBehaviour(),      //
        surroundBehaviour(),    //
        packBehaviour(),        //
        standoffBehaviour(),    //
        chargeBehaviour(),      //
        ghostBehaviour(),       //
    };
    return catalogue;
}

namespace {

template <class Item>
const Item& findNamed(std::span<const Item> items, std::string Item::*name, std::string_view wanted,
                      std::string_view what) {
    const auto found = std::ranges::find(items, wanted, name);
    if (found == items.end()) {
        std::vector<std::string> known;
        std::ranges::transform(items, std::back_inserter(known), name);
        throw InputError("", unknownName(what, wanted, known));
    }
    return *found;
}

} // namespace

const Behaviour& findBehaviour(std::string_view id) {
    return findNamed(behaviours(), &Behaviour::id, id, "behaviour");
}

const ParamSpec& findParam(const Behaviour& behaviour, std::string_view key) {
    return findNamed<ParamSpec>(behaviour.params, &ParamSpec::key, key, "key");
}

ParamValue behaviourParam(const ParamSpec& spec, const Params& params) {
    const auto found = params.find(spec.key);
    if (found == params.end()) {
        return spec.fallback;
    }
    return std::visit([](const auto& value) { return ParamValue(value); }, found->second);
}

void setBehaviourParam(const ParamSpec& spec, Params& params, const ParamValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        params[spec.key] = *flag;
    } else if (const auto* number = std::get_if<double>(&value)) {
        params[spec.key] = *number;
    } else {
        params[spec.key] = std::get<std::string>(value);
    }
}

} // namespace chaselab::internal
