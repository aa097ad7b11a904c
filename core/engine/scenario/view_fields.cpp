#include "scenario/fields.h"

namespace chaselab::internal {
namespace {

template <class Member>
Field<Scenario> bindViewField(ParamSpec spec, Member SavedView::*member) {
    spec.section = ParamSection::Hidden;
    return bindField<Scenario>(
        std::move(spec), [member](auto& scenario) -> auto& { return scenario.view.*member; });
}

} // namespace

std::span<const Field<Scenario>> viewFields() {
    static const std::vector<Field<Scenario>> fields{
        bindViewField({.key = "view.trails", .help = "Shows where the bodies have been."},
                      &SavedView::trails),
        bindViewField({.key = "view.arrows", .help = "Shows each velocity."}, &SavedView::arrows),
        bindViewField(
            {.key = "view.navigation", .help = "Shows paths, searched cells, flow fields and sight."},
            &SavedView::navigation),
        bindViewField({.key = "view.centre",
                       .unit = "px",
                       .help = "The point in the middle of the canvas.",
                       .range = coordinateRange,
                       .whenAbsent = "the world's middle"},
                      &SavedView::centre),
        bindViewField({.key = "view.size",
                       .unit = "px",
                       .help = "How much of the world the canvas shows.",
                       .range = {0.01, 100 * limits::coordinate},
                       .whenAbsent = "all of it"},
                      &SavedView::size),
        bindViewField({.key = "view.follow",
                       .help = "What the camera keeps in the middle.",
                       .choices = {{"none", "None", "The camera stands still."},
                                   {"target", "Target", "The target."},
                                   {"chaser", "Chaser", "One chaser, which is also inspected."}}},
                      &SavedView::follow),
        bindViewField({.key = "view.group",
                       .help = "The group of the chaser that is followed, counted from 0.",
                       .range = {0, limits::groups - 1}},
                      &SavedView::group),
        bindViewField(
            {.key = "view.chaser", .help = "Its serial number in that group.", .range = {0, 2'147'483'647}},
            &SavedView::chaser),
    };
    return fields;
}

} // namespace chaselab::internal
